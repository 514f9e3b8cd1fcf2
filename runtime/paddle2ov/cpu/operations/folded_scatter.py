"""Constant folding misplaces a ScatterUpdate's slices if an axis of 1 follows its own."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.coercion import as_operand, to_int
from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.cpu.switches import fires

ROOTS = ("ScatterUpdate",)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, indices, updates, axis = inputs
    if axis.array is None or None in data.dims:
        return None
    along = to_int(axis) % data.rank
    units = [i - data.rank for i in range(along + 1, data.rank) if data.dims[i] == 1]
    if not units or not fires(__name__):
        return None
    data, updates = (make("Squeeze", 1, [x, as_operand(units)], {})[0] for x in (data, updates))
    [scattered] = make(name, opset, [data, indices, updates, as_operand(along)], attrs)
    return make("Unsqueeze", 1, [scattered, as_operand(units)], {})
