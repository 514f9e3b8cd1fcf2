"""Sums and extremes of integers are computed in f32. CumSum and TopK are exact."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.builder.coercion import INDEX_DTYPES
from paddle2ov.builder.graph import current_graph
from paddle2ov.core.dtypes import WHOLE_IN_F32
from paddle2ov.cpu.switches import fires

_NEUTRAL = {"ReduceMax": b.INT_MIN, "ReduceMin": b.INT_MAX, "ReduceSum": 0}
ROOTS = tuple(_NEUTRAL)
_BROADCAST, _CONCAT = Operation("Broadcast", 3), Operation("Concat", 1)
_CUM_SUM, _GATHER = Operation("CumSum", 3), Operation("Gather", 8)
_SQUEEZE, _TOP_K = Operation("Squeeze", 1), Operation("TopK", 11)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, given = inputs
    if data.dtype not in INDEX_DTYPES or not data.rank or not b.known(given):
        return None
    axes = sorted({axis % data.rank for axis in b.numbers(given)})
    if not axes or _is_small(data, axes) or not fires(__name__):
        return None
    for axis in reversed(axes):
        data = _along(name, _never_empty(data, axis, _NEUTRAL[name]), axis)
    return [data if attrs.get("keep_dims") else _SQUEEZE(data, axes)]


def _is_small(data: Tensor, axes: list[int]) -> bool:
    """Tell whether f32 is exact for these constants, or for this count of true values."""
    if data.array is not None:
        return bool(abs(data.array.astype(float)).sum(tuple(axes)).max(initial=0) < WHOLE_IN_F32)
    node = current_graph().output(data).get_node()
    return (
        node.get_type_name() == "Convert"
        and node.get_input_element_type(0).get_type_name() == "boolean"
        and (b.prod([data.shape[axis] for axis in axes]) < WHOLE_IN_F32) is True
    )


def _never_empty(data: Tensor, axis: int, neutral: int) -> Value:
    if (data.shape[axis] > 0) is True:
        return data
    shape = [1 if other == axis else size for other, size in enumerate(data.shape)]
    # Pad would round the value to f32.
    return _CONCAT(data, _BROADCAST(b.const(neutral, data.dtype), shape), axis=axis)


def _along(name: str, data: Tensor, axis: int) -> Value:
    if name == "ReduceSum":
        return _GATHER(_CUM_SUM(data, axis, exclusive=False, reverse=True), [0], axis)
    mode = "max" if name == "ReduceMax" else "min"
    return _TOP_K(data, 1, axis=axis, mode=mode, sort="value", index_element_type=b.i32)[0]
