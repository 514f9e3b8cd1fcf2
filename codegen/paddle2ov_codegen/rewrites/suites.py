"""Resolve a rewrite's `tests` into examples."""

from __future__ import annotations

from dataclasses import dataclass

from paddle2ov.builder.rewriting.state import Target
from paddle2ov.core.cases import Data
from paddle2ov_codegen.faults import Faults, near_miss
from paddle2ov_codegen.located import Entries, plain
from paddle2ov_codegen.suites import Code, code_of


@dataclass(frozen=True)
class Example:
    code: Code
    target: Target


@dataclass(frozen=True)
class Tests:
    tensors: dict[str, Data]
    fires: dict[str, Example]
    misses: dict[str, Example]


def build_tests(tests: Entries, faults: Faults) -> Tests:
    inputs, dynamic = tests.get("inputs", {}), tests.get("dynamic", {})
    for name in dynamic.keys() - inputs.keys():
        faults.add(name.position, f"`{name}` is not under `inputs`{near_miss(name, inputs)}")
    tensors: dict[str, Data] = {}
    for name, value in (*inputs.items(), *tests.get("weights", {}).items()):
        entry = {"shape": plain(value)} if isinstance(value, list) else plain(value)
        if name in tensors or not entry.keys() & {"shape", "values"}:
            faults.add(name.position, "a tensor stands once, with a `shape` or `values`")
        if name in inputs:
            entry["dynamic"] = plain(dynamic.get(name, [0] if "shape" in entry else []))
        tensors[str(name)] = Data(**entry, weight=name not in inputs)
    fires, misses = (_examples(tests[key], tensors, faults) for key in ("fires", "misses"))
    return Tests(tensors, fires, misses)


def _examples(entries: Entries, tensors: dict[str, Data], faults: Faults) -> dict[str, Example]:
    examples = {}
    for name, written in entries.items():
        entry = written if isinstance(written, dict) else {"call": written}
        if (code := code_of(entry["call"], set(tensors), faults)) is None:
            continue
        for unknown in set(code.variables).difference(tensors):
            faults.add(
                entry["call"].position,
                f"`{unknown}` is not under `inputs` or `weights`{near_miss(unknown, tensors)}",
            )
        examples[str(name)] = Example(code, Target(*map(plain, map(entry.get, Target._fields))))
    return examples
