"""Inputs that are declared as LoD sequences convert as dense ones, unless a rule reads the LoD.

Many files carry the mark though nothing is fed with one. Where it matters, it cannot be fed.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import NoReturn

from paddle2ov.builder import with_lengths
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Variable
from paddle2ov.lowering.control_flow import Values
from paddle2ov.lowering.liveness import reads, writes
from paddle2ov.lowering.plan import Branching, Call, Looping, Step, Unmapped


def heirs(steps: list[Step], inputs: Mapping[str, Variable]) -> dict[Variable, str]:
    """Map whatever may inherit an input's LoD, on any pass of a loop, to that input's name."""
    found = {variable: name for name, variable in inputs.items() if variable.has_lod}
    count = 0
    while count < len(found):
        count = len(found)
        for read, written in _flows(steps):
            if name := next(filter(None, map(found.get, read)), None):
                found.update({item: name for item in written if item not in found})
    return found


def _flows(steps: list[Step]) -> Iterator[tuple[list[Variable], list[Variable]]]:
    for step in steps:
        if isinstance(step, Branching):
            yield from _flows(step.then + step.otherwise)
        elif isinstance(step, Looping):
            yield from _flows(step.body)
        elif not isinstance(step, Unmapped):
            yield reads(step), list(writes(step))


def with_unknown_lod(call: Call, values: Values, inheriting: Mapping[Variable, str]) -> Values:
    """Give the call's operands lengths that refuse the model if a rule uses them."""
    marked: dict[Variable, Value] = {
        variable: with_lengths(value, _unknown_lengths(inheriting[variable]))
        for variable in call.reads
        if variable in inheriting
        and type(value := values.get(variable)) is Tensor
        and value.lengths is None
    }
    return ChainMap(marked, values)


def _unknown_lengths(name: str) -> Tensor:
    def refuse() -> NoReturn:
        raise Refusal(
            f"it takes the input {name} as LoD sequences, which OpenVINO cannot represent; "
            "export the model with padded inputs and their lengths"
        )

    return Tensor.on_demand(DType.i32, (None,), None, refuse)
