"""A Slice's length is inferred from the least and the greatest size that a dynamic axis may have.

But `x[-3:4]` is longest in between, and so is `x[-1:INT_MAX]` unless its end is an i32, which
alone means "to the end". The result may then count as empty, or as of a fixed length.
"""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.coercion import as_operand, cast
from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import INT_MAX, INT_MIN, DType
from paddle2ov.cpu.switches import fires

ROOTS = ("Slice",)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, starts, stops, steps, *axes = inputs
    if None not in data.dims or starts.dims[0] is None:
        return None
    count = starts.dims[0]
    along = _values(axes[0], count) if axes else range(count)
    windows = zip(along, *(_values(item, count) for item in inputs[1:4]), strict=True)
    dynamic = [window for axis, *window in windows if axis is None or data.dims[axis] is None]
    if not (peaked := [window for window in dynamic if _may_peak(*window)]) or not fires(__name__):
        return None
    is_constant = all(item.array is not None for item in inputs[1:4])
    if is_constant and all(stop in (INT_MAX, INT_MIN) for _, stop, _ in peaked):
        narrow = [cast(item, DType.i32) for item in (starts, stops, steps)]
        return make(name, opset, [data, *narrow, *axes], attrs)
    # Inference gives no bounds for a Sign, and so none for the start.
    size = as_operand([data.shape[data.dims.index(None)]], starts.dtype)
    sign = make("Sign", 1, [size], {})
    zero = make("Minimum", 1, [*sign, as_operand(0, starts.dtype)], {})
    return make(name, opset, [data, *make("Add", 1, [starts, *zero], {}), *inputs[2:]], attrs)


def _values(tensor: Tensor, count: int) -> list[int | None]:
    """Give each number where it is known. A size counts as 0, since only its sign matters."""
    if tensor.array is not None:
        return list(tensor.array.tolist())
    return [
        item if isinstance(item, int) else 0 if getattr(item, "is_size", False) else None
        for item in tensor.elements or [None] * count
    ]


def _may_peak(start: int | None, stop: int | None, step: int | None) -> bool:
    forward = (start is None or start < 0) and (stop is None or stop >= 0)
    backward = stop is None or INT_MIN < stop < 0
    return forward or backward if step is None else forward if step > 0 else backward
