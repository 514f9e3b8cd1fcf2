"""The facts of specs, macros and rewrites, with what each rule emits and its tests."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

from paddle2ov_codegen import reach
from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.emissions import Emissions
from paddle2ov_codegen.emissions.steps import Sketch
from paddle2ov_codegen.emissions.structure import structures
from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Expression, Macro, Mapping, Rule, Spec
from paddle2ov_codegen.output import PACKAGE
from paddle2ov_codegen.tools.audit import sources
from paddle2ov_codegen.tools.facts import Facts, macro_facts, operations, spec_facts

_OF_A_RULE = ("when", "let", "refuse")


class Mappings:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.record = reach.read_record(Path(str(resources.files(PACKAGE)), reach.RECORD_NAME))
        self.specs = sorted(pack.specs, key=lambda spec: spec.op)
        self.recorded = {  # the groups of tests that the record can speak for
            spec: {group.name for group in groups} if spec.path.is_relative_to(SPECS) else set()
            for spec, groups in pack.tests.items()
        }
        emissions = Emissions()
        # By position, since a user's specs call their own copy of a built-in macro.
        self.sketches: dict[Position, list[Sketch]] = defaultdict(list)
        self.own = {spec: emissions.of_spec(spec) for spec in self.specs}
        self.callers: dict[Position, list[Spec]] = defaultdict(list)
        for spec in self.specs:
            for macro in spec.mapping.macros():
                self.callers[macro.name.position].append(spec)
        called = sorted(pack.used_macros(), key=lambda macro: _rank(macro.name.position))
        for rule in (rule for macro in called for rule in macro.mapping.rules):
            self.sketches[rule.name.position] += emissions.of_macro_rule(rule)
        self.macros = {macro.name.position: macro for macro in called}
        self.pages: dict[Position, str] = {}
        taken: dict[str, int] = defaultdict(int)
        for position, macro in self.macros.items():
            if not macro.owner:  # a user's may have the name of a built-in one
                taken[name := macro.name.lower()] += 1
                self.pages[position] = f"{macro.name}-{taken[name]}".removesuffix("-1")
        self._facts = {position: self._macro(macro) for position, macro in self.macros.items()}

    def operators(self) -> list[Facts]:
        return list(map(self._operator, self.specs))

    def shared_macros(self) -> list[Facts]:
        public = {name for names in self.pack.library.public.values() for name in names}
        listed = []
        for position, page in sorted(self.pages.items(), key=lambda item: item[1]):
            facts, callers = self._facts[position], self.callers[position]
            is_built_in = position.path.is_relative_to(SPECS)
            rules = [
                rule | {"tested_by": [str(s.op) for s in callers if self._tests(s, rule["id"])]}
                for rule in facts["rules"]
            ]
            listed.append(
                facts
                | {"page": page, "rules": rules, "used_by": [str(spec.op) for spec in callers]}
                | {"internal": is_built_in and facts["name"] not in public}
            )
        return listed

    def rewrites(self) -> list[Facts]:
        return [
            {
                "name": str(item.name),
                "summary": str(item.summary),
                "gives_up": str(item.gives_up),
                "root": item.logic and item.logic.match.operation,
                "_source": item.name.position.text,
                "_calls": {str(m.name): self._link(m) for m in item.macros() if not m.owner},
            }
            for item in sorted(self.pack.rewrites, key=lambda item: item.name)
        ]

    def _link(self, macro: Macro) -> str:
        if macro.owner:
            return f"ops/{macro.owner}.html#{macro.name}()"
        return f"macros/{self.pages[macro.name.position]}.html"

    def _tests(self, spec: Spec, goal: str) -> list[str]:
        tests = reach.tests_reaching(self.record, spec.op, goal)
        return [test for test in tests if test.rpartition(" ")[0] in self.recorded[spec]]

    def _operator(self, spec: Spec) -> Facts:
        def tested(entries: list[Facts]) -> list[Facts]:
            return [entry | {"tests": self._tests(spec, entry["id"])} for entry in entries]

        facts, own = spec_facts(spec, with_macros=False), self.own[spec]
        sketches = {rule: [sketch] for rule, sketch in own.items()}
        labels = map(reach.spelling_label, spec.names)
        macros = [self._brief(macro) for macro in spec.mapping.macros()]
        blocks = {name: sources.block_at(p.name.position) for name, p in spec.parameters.items()}
        return facts | {
            "family": spec.path.parent.name,
            "operations": operations(spec),
            "emits": _emitted(own.values()),
            "python": sources.python_names(spec, self.pack.tests.get(spec, [])),
            "ignored": {str(n): str(p.ignore) for n, p in spec.parameters.items() if p.ignore},
            "names": tested([e | {"id": i} for e, i in zip(facts["names"], labels, strict=True)]),
            "rules": tested(_rules(facts["rules"], spec.op, spec.mapping, sketches)),
            "macros": {item["name"]: item | {"rules": tested(item["rules"])} for item in macros},
            "_comments": {name: sources.comments_in(block) for name, block in blocks.items()},
            "_tests": sources.sources_of_tests(spec),
            "_file": sources.declarations(spec),
            **self._written(spec.mapping, spec.expressions()),
        }

    def _brief(self, macro: Macro) -> Facts:
        """Many operators repeat a shared macro, so its details are only under `macros`."""
        facts, details = self._facts[macro.name.position], ("comments", "emits")
        rules = [{key: rule[key] for key in rule if key not in details} for rule in facts["rules"]]
        return facts if macro.owner else facts | {"rules": rules}

    def _macro(self, macro: Macro) -> Facts:
        facts, mapping = macro_facts(macro), macro.mapping
        sketches = {rule: self.sketches[rule.name.position] for rule in mapping.rules}
        rules = _rules(facts["rules"], macro.label, mapping, sketches)
        written = self._written(mapping, mapping.expressions())
        head = sources.block_at(macro.name.position).partition("\n  let:")[0]
        return facts | {
            "name": str(macro.name),
            "rules": rules,
            "_is_shared": not macro.owner,
            "_link": self._link(macro),
            "_comment": sources.comments_in(head.partition("\n  rules:")[0]),
            **written,
        }

    def _written(self, mapping: Mapping, used: list[Expression]) -> Facts:
        lets = (let.names[0].position for let in mapping.lets if let.value in used)
        called = (macro for item in used for macro in item.macros.values())
        return {
            "_lets": "\n".join(dict.fromkeys(map(sources.block_at, lets))),
            "_calls": {
                str(m.name): self._link(m) for m in called if m.name.position in self.macros
            },
        }


def _rank(position: Position) -> tuple[bool, Position]:
    return not position.path.is_relative_to(SPECS), position


def _emitted(sketches: Iterable[Sketch]) -> Facts:
    on_tensors: set[str] = set()
    for_sizes: set[str] = set()
    for sketch in sketches:
        on_tensors |= sketch.on_tensors
        for_sizes |= sketch.for_sizes
    return {"on_tensors": sorted(on_tensors), "for_sizes": sorted(for_sizes - on_tensors)}


def _rules(
    facts: Facts, label: str, mapping: Mapping, sketches: dict[Rule, list[Sketch]]
) -> list[Facts]:
    listed = []
    for rule in mapping.rules:
        own, drawn = facts[rule.name], sketches.get(rule, [])
        source = sources.block_at(rule.name.position)
        listed.append(
            {
                "name": str(rule.name),
                "id": f"{label}/{rule.name}",
                **{key: own.get(key) for key in _OF_A_RULE},
                "gives": {key: value for key, value in own.items() if key not in _OF_A_RULE},
                "emits": _emitted(drawn),
                "comments": sources.comments_in(source),
                "_source": source,
                "_sketch": max(drawn, key=lambda sketch: len(sketch.steps), default=None),
            }
        )
    return listed


def structure_facts() -> list[Facts]:
    return [
        {
            **{key: getattr(item, key) for key in ("op", "summary", "how")},
            **{key: list(getattr(item, key)) for key in ("python", "limits", "sources", "shared")},
            "names": [
                {"format": f, "op": op} for f in ("pir", "legacy") for op in getattr(item, f)
            ],
            "emits": {
                "on_tensors": sorted(item.on_tensors),
                "for_sizes": sorted(item.all_for_sizes()),
            },
        }
        for item in structures()
    ]
