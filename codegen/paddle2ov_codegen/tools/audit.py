"""`paddle2ov spec audit`: gather the facts of all mappings."""

from __future__ import annotations

from collections import Counter, defaultdict
from importlib import metadata, resources
from pathlib import Path

from paddle2ov.conversion.converting import registry_with
from paddle2ov.lowering import lower
from paddle2ov.readers import read_program
from paddle2ov_codegen import reach
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.output import PACKAGE
from paddle2ov_codegen.tools.catalogue import specs_in_force
from paddle2ov_codegen.tools.facts import Facts, operations, spec_facts


def audit(own: list[Path], model: Path | None) -> Facts:
    pack = specs_in_force(own)
    record = reach.read_record(Path(str(resources.files(PACKAGE)), reach.RECORD_NAME))
    operators = [
        _operator(spec, record if spec.path.is_relative_to(SPECS) else {})
        for spec in sorted(pack.specs, key=lambda spec: spec.op)
    ]
    left_out = [
        {
            "kind": str(item.kind),
            "reason": str(item.reason),
            **{f: list(map(str, ops)) for f, ops in item.ops.items()},
        }
        for item in pack.library.ledger
    ]
    facts: Facts = {"paddle2ov": metadata.version("paddle2ov"), "model": None, "unsupported": []}
    if model is not None:
        lowered = lower(read_program(model), registry_with(own))
        fired: dict[str, Counter[str]] = defaultdict(Counter)
        for firing in lowered.firings:
            fired[firing.spec].update([firing.spelling.label, *firing.rules])
        operators = [
            _as_fired(item, fired[item["op"]]) for item in operators if item["op"] in fired
        ]
        facts |= {
            "model": lowered.program.path.name,
            "unsupported": list(map(str, lowered.unsupported)),
        }
        left_out = []
    return facts | {
        "operators": operators,
        "operations": _reverse_index(operators),
        "families": _families(operators),
        "common_attributes": {
            name: {"ignore": str(item.reason), "only": item.only}
            for name, item in pack.library.attributes.items()
        },
        "left_out": left_out,
    }


def _operator(spec: Spec, record: reach.Record) -> Facts:
    facts: Facts = spec_facts(spec) | {
        "family": spec.path.parent.name,
        "operations": operations(spec),
    }

    def tested(goal: str) -> Facts:
        return {"id": goal, "tests": reach.tests_reaching(record, spec.op, goal)}

    def listed(rules: Facts, label: str) -> list[Facts]:
        return [
            {
                "name": name,
                **tested(f"{label}/{name}"),
                **{key: rule.get(key) for key in ("when", "let", "refuse")},
                "gives": {
                    key: value
                    for key, value in rule.items()
                    if key not in ("when", "let", "refuse")
                },
            }
            for name, rule in rules.items()
        ]

    facts["rules"] = listed(facts["rules"], spec.op)
    for entry, names in zip(facts["names"], spec.names, strict=True):
        entry |= tested(reach.spelling_label(names))
    for macro in spec.mapping.macros():
        entry = facts["macros"][macro.name]
        entry["rules"] = listed(entry["rules"], macro.label)
    return facts


def _as_fired(operator: Facts, fired: Counter[str]) -> Facts:
    """Keep just the names and rules that one model uses, each with how often."""

    def kept(entries: list[Facts]) -> list[Facts]:
        return [entry | {"fired": fired[entry["id"]]} for entry in entries if fired[entry["id"]]]

    macros = {
        name: macro | {"rules": kept(macro["rules"])}
        for name, macro in operator.get("macros", {}).items()
    }
    return operator | {
        "names": kept(operator["names"]),
        "rules": kept(operator["rules"]),
        "macros": {name: macro for name, macro in macros.items() if macro["rules"]},
    }


def _reverse_index(operators: list[Facts]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for operator in operators:
        for operation in operator["operations"]:
            index[operation].append(operator["op"])
    return dict(sorted(index.items()))


def _families(operators: list[Facts]) -> list[Facts]:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for operator in operators:
        formats = {entry["format"] for entry in operator["names"]}
        rows[operator["family"]].update(
            {
                "specs": 1,
                "both" if len(formats) > 1 else formats.pop(): 1,
                "rules": len(operator["rules"]),
                "reached": sum(bool(rule["tests"]) for rule in operator["rules"]),
            }
        )
    columns = ("specs", "both", "pir", "legacy", "rules", "reached")
    families = [
        {"family": name, **{key: row[key] for key in columns}} for name, row in rows.items()
    ]
    return sorted(families, key=lambda row: (-rows[str(row["family"])]["specs"], row["family"]))
