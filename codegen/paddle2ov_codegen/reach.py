"""Keep the record of which tests reach each rule and `names` entry."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from paddle2ov.builder import Spelling
from paddle2ov_codegen.faults import Fault, Position
from paddle2ov_codegen.model import Names, Spec

# By format, operator and goal (a rule or a `names` entry): the groups of tests that reached it.
Record: TypeAlias = dict[str, dict[str, dict[str, list[str]]]]

RECORD_NAME = "reached.json"  # in the generated package; only running the tests can make it


def spelling_label(names: Names) -> str:
    return Spelling(names.format, names.op, {}, {}, names.operands, names.since, names.until).label


def goals(spec: Spec) -> dict[str, Position]:
    """Return what the tests must reach for this spec, as lowering spells it."""
    mappings = [(spec.op, spec.mapping), *((m.label, m.mapping) for m in spec.mapping.macros())]
    rules = {
        f"{label}/{rule.name}": rule.name.position for label, m in mappings for rule in m.rules
    }
    return rules | {spelling_label(names): names.position for names in spec.names}


def read_record(path: Path) -> Record:
    record: Record = json.loads(path.read_bytes()) if path.exists() else {}
    return record


def updated(record: Record, runs: Iterable[Record], specs: list[Spec]) -> Record:
    """Take the results of some test runs, and keep the record for operators that they left out."""
    merged = {format: dict(record.get(format, {})) for format in ("legacy", "pir")}
    for run in runs:
        for format, by_op in run.items():
            merged[format] |= by_op
    return {
        format: {
            str(spec.op): {
                goal: by_op[spec.op][goal]
                for goal in sorted(goals(spec).keys() & by_op[spec.op].keys())
            }
            for spec in specs
            if spec.op in by_op
        }
        for format, by_op in merged.items()
    }


def record_text(record: Record) -> str:
    """One line an operator and format, so that a change to one spec makes a small diff."""
    sections = (
        f"{json.dumps(format)}: {{\n"
        + ",\n".join(f"  {json.dumps(op)}: {json.dumps(entry)}" for op, entry in by_op.items())
        + "\n}"
        for format, by_op in record.items()
    )
    return "{\n" + ",\n".join(sections) + "\n}\n"


def tests_reaching(record: Record, op: str, goal: str) -> list[str]:
    return [
        f"{group} ({format})"
        for format, by_op in record.items()
        for group in by_op.get(op, {}).get(goal, [])
    ]


def unreached(specs: Iterable[Spec], record: Record) -> list[Fault]:
    """A shared macro's rule may be reached by the tests of any spec."""
    reached = {goal for by_op in record.values() for entry in by_op.values() for goal in entry}
    return [
        Fault(position, f"no test reaches `{goal}`")
        for spec in specs
        for goal, position in goals(spec).items()
        if goal not in reached
    ]
