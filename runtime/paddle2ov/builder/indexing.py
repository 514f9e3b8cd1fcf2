"""NumPy's basic indexing on tensors: numbers, slices, `None` and `...`."""

from __future__ import annotations

from paddle2ov.builder.coercion import is_strong
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.dtypes import INT_MAX, INT_MIN
from paddle2ov.core.errors import Refusal

_GATHER, _SLICE, _UNSQUEEZE = (
    Operation("Gather", 8),
    Operation("Slice", 8),
    Operation("Unsqueeze", 1),
)


def subscript(tensor: Tensor, index: Value) -> Tensor:
    parts = _spelled_out(index if isinstance(index, tuple) else (index,), tensor.rank)
    per_axis = list(enumerate(part for part in parts if part is not None))
    windows = [(*_bounds(part), axis) for axis, part in per_axis if _narrows(part)]
    if windows:
        tensor = _SLICE(tensor, *map(list, zip(*windows, strict=True)))
    for axis, part in reversed(per_axis):
        if is_strong(part) or isinstance(part, list):
            raise Refusal("a tensor's index is made of numbers and slices; Gather takes tensors")
        if not isinstance(part, slice):
            tensor = _GATHER(tensor, part, axis)
    kept = [part for part in parts if part is None or isinstance(part, slice)]
    if added := [axis for axis, part in enumerate(kept) if part is None]:
        tensor = _UNSQUEEZE(tensor, added)
    return tensor


def _spelled_out(parts: tuple[Value, ...], rank: int) -> list[Value]:
    unnamed = rank - sum(part is not None and part is not ... for part in parts)
    if unnamed < 0:
        raise Refusal(f"an index names more axes than the tensor's {rank}")
    return [item for part in parts for item in ([slice(None)] * unnamed if part is ... else [part])]


def _narrows(part: Value) -> bool:
    return isinstance(part, slice) and any(
        bound is not None for bound in (part.start, part.stop, part.step)
    )


def _bounds(window: slice) -> tuple[Value, Value, int]:
    step = 1 if window.step is None else window.step
    first, last = (0, INT_MAX) if step > 0 else (-1, INT_MIN)
    return (
        first if window.start is None else window.start,
        last if window.stop is None else window.stop,
        step,
    )
