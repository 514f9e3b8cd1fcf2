"""Arithmetic that is fused into a reduction at rank 3 reads the wrong constants."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.coercion import as_operand
from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import DType
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

_ARITHMETIC = ("Add", "Subtract", "Multiply", "Divide")
_REDUCTIONS = ("L1", "L2", "LogicalAnd", "LogicalOr", "Max", "Mean", "Min", "Prod", "Sum")
ROOTS = (*_ARITHMETIC, *(f"Reduce{name}" for name in _REDUCTIONS))


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if name in _ARITHMETIC:
        if inputs[0].dims[-1:] != (1,) or not _scales_rows(inputs) or not fires(__name__):
            return None
        lifted = [_with_axes("Unsqueeze", tensor, [-1]) for tensor in inputs]
        return [_with_axes("Squeeze", make(name, opset, lifted, attrs)[0], [3])]
    data, given = inputs
    if data.rank != 3 or data.array is not None or given.array is None:
        return None
    axes = [int(axis) % 3 for axis in given.array.flat]
    # The plugin knows layer and RMS normalization by this form, so the arithmetic is lifted.
    may_normalize = name == "ReduceMean" and set(axes) == {2} and attrs.get("keep_dims")
    if len(set(axes)) in (0, 3) or (may_normalize and data.dtype is DType.f32):
        return None
    if not fires(__name__):
        return None
    lifted = [_with_axes("Unsqueeze", data, [3]), as_operand([*axes, 3])]
    [reduced] = make_safely(name, opset, lifted, attrs, after=__name__)
    return [_with_axes("Squeeze", reduced, [3]) if attrs.get("keep_dims") else reduced]


def _scales_rows(inputs: list[Tensor]) -> bool:
    """Tell whether a constant with a value for each row meets what may be a mean of each row."""
    constants = [tensor.array for tensor in inputs if tensor.array is not None]
    return (
        len(constants) == 1
        and constants[0].size > 1
        and max(tensor.rank for tensor in inputs) == 3
        and all(tensor.dims[-1:] == (1,) and tensor.dtype is DType.f32 for tensor in inputs)
    )


def _with_axes(name: str, tensor: Tensor, axes: list[int]) -> Tensor:
    return make(name, 1, [tensor, as_operand(axes)], {})[0]
