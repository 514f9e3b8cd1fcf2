"""TopK rejects a k of 0, unless the axis is empty."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.builder.coercion import as_operand, same_number
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

ROOTS = ("TopK",)
_SLICE = Operation("Slice", 8)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, k, axis = inputs[0], b.int(inputs[1]), attrs["axis"]
    if (k > 0) is True or takes_all(inputs, attrs) or not fires(__name__):
        return None
    some = as_operand(b.min(b.max(k, 1), data.shape[axis]))
    results = make_safely(name, opset, [data, some], attrs, after=__name__)
    return [_SLICE(part, [0], [k], [1], [axis]) for part in results]


def takes_all(inputs: list[Tensor], attrs: dict[str, Any]) -> bool:
    """Tell whether a TopK sorts its whole axis."""
    return same_number(b.int(inputs[1]), inputs[0].shape[attrs["axis"]])
