"""Hold a spec's signature against the installed Paddle's definition of the operator."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from typing import Any

from paddle2ov.builder import Spelling, Translator
from paddle2ov.core.errors import Refusal
from paddle2ov.lowering.binding import argument
from paddle2ov.testing.definitions import Definition, definition
from paddle2ov.testing.installed import paddle_format, paddle_release


def signature_faults(translator: Translator, common: Collection[str]) -> Iterator[str]:
    for spelling in translator.spellings:
        if not spelling.covers(paddle_release()):
            continue
        found = definition(spelling.format, spelling.op)
        # Paddle 3 still writes legacy files, but has dropped many of their operators.
        if found is None and spelling.registered and spelling.format == paddle_format():
            yield f"{spelling.label}: Paddle has no such operator"
        elif found is not None:
            faults = _differences(translator, spelling, found, common)
            yield from (f"{spelling.label}: {fault}" for fault in faults)


def _differences(
    translator: Translator, spelling: Spelling, found: Definition, common: Collection[str]
) -> Iterator[str]:
    if spelling.operands is not None and list(spelling.operands) != found.inputs:
        yield f"Paddle's operands are {found.inputs}, and the spec's {list(spelling.operands)}"
    for name in [*found.inputs, *found.attrs]:
        if name not in spelling.accounted and (name in found.inputs or name not in common):
            yield f"the spec does not account for `{name}`"
    slots = found.outputs if spelling.operands is None else map(str, range(len(found.outputs)))
    for slot in set(spelling.results.values()).difference(slots):
        yield f"Paddle has no output `{slot}`, only {found.outputs}"
    for name, parameter in translator.parameters.items():
        sources = set(spelling.sources[name])
        if parameter.ignored:
            continue
        if (
            parameter.required
            and name not in spelling.defaults
            and sources.isdisjoint([*found.inputs, *found.attrs])
        ):
            yield f"Paddle has nothing for `{name}`, which has no default"
        elif spelling.format == paddle_format() and not sources.isdisjoint(found.defaults):
            theirs, ours = (
                _bound(translator, name, spelling, attrs) for attrs in (found.defaults, {})
            )
            # An empty default stands for "given some other way".
            if not _same(theirs, ours) and not (parameter.required and theirs == []):
                yield f"the default of `{name}` is {theirs} in Paddle, and {ours} in the spec"


def _bound(translator: Translator, name: str, spelling: Spelling, attrs: dict[str, Any]) -> Any:
    try:
        return argument(name, translator.parameters[name], spelling, attrs)
    except Refusal as refusal:
        return f"refused ({refusal})"


def _same(theirs: Any, ours: Any) -> bool:
    if isinstance(theirs, list) and isinstance(ours, list):
        return len(theirs) == len(ours) and all(map(_same, theirs, ours))
    if isinstance(theirs, float) and isinstance(ours, int | float):
        return math.isclose(theirs, ours, rel_tol=1e-6)  # the registry keeps f32
    return bool(theirs == ours)
