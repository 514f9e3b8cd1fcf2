"""Inputs that are declared as LoD sequences convert as dense ones, unless a rule reads the LoD.

Many files carry the mark though nothing is fed with one. Where it matters, it cannot be fed.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NoReturn

from paddle2ov.builder import with_lengths
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Variable
from paddle2ov.lowering.plan import (
    Call,
    Step,
    plain_steps,
    reads,
    writes,
)


def trace_lod(steps: list[Step], inputs: Mapping[str, Variable]) -> None:
    """Tell each call which operands may inherit an input's LoD, on any pass of a loop."""
    sources = {variable: name for name, variable in inputs.items() if variable.has_lod}
    count = 0
    while count < len(sources):
        count = len(sources)
        for step in plain_steps(steps):
            found = {variable: sources[variable] for variable in reads(step) if variable in sources}
            for name in found.values():
                sources.update({item: name for item in writes(step) if item not in sources})
            if isinstance(step, Call):
                step.lod_sources = found


def with_lod(value: Value, source: str | None) -> Value:
    """Give a tensor lengths that refuse the model if a rule uses them."""
    if source is None or type(value) is not Tensor or value.lengths is not None:
        return value
    return with_lengths(value, _unknown_lengths(source))


def _unknown_lengths(name: str) -> Tensor:
    def refuse() -> NoReturn:
        raise Refusal(
            f"it takes the input {name} as LoD sequences, which OpenVINO cannot represent; "
            "export the model with padded inputs and their lengths"
        )

    return Tensor.on_demand(DType.i32, (None,), None, refuse)
