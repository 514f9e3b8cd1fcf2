"""Find the rules and `names` entries that no test reached."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from paddle2ov.builder import Spelling
from paddle2ov_codegen.faults import Fault, Position
from paddle2ov_codegen.model import Names, Spec


def spelling_label(names: Names) -> str:
    return Spelling(names.format, names.op, {}, {}, names.operands, names.since, names.until).label


def goals(spec: Spec) -> dict[str, Position]:
    """Return what the tests must reach for this spec, as lowering spells it."""
    mappings = [(spec.op, spec.mapping), *((m.label, m.mapping) for m in spec.mapping.macros())]
    rules = {
        f"{label}/{rule.name}": rule.name.position for label, m in mappings for rule in m.rules
    }
    return rules | {spelling_label(names): names.position for names in spec.names}


def unreached(specs: Iterable[Spec], reached: Collection[str]) -> list[Fault]:
    return [
        Fault(position, f"no test reaches `{goal}`")
        for spec in specs
        for goal, position in goals(spec).items()
        if goal not in reached
    ]
