"""Carry values out of an If or around a Loop, which know only tensors of one dtype and rank."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from paddle2ov.builder import Operation
from paddle2ov.builder.counting import is_of_either_rank
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.core.dtypes import REALS
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Dims, Variable
from paddle2ov.lowering.arrays import Listed, Packed, common_type, item_type, pack

_RESHAPE = Operation("Reshape", 1)
_UNSET = 1.77113e27


def adapted(value: Value, other: Value, variable: Variable) -> Value:
    """Give `value` a form that it can share with `other`, the value on another path."""
    if _is_unset(other, variable):
        other = None
    if _is_unset(value, variable):
        # A bare zero may be the start of a sum, so what stands for it must broadcast as it does.
        size = int(isinstance(value, Tensor) and value.array is not None and not value.array.any())
        if other is None and value is not None:
            other = _recorded(variable)
        return value if other is None else _stand_in(other, size)
    if other is None:
        other = value
    if isinstance(value, Listed | Packed) != isinstance(other, Listed | Packed):
        raise Refusal(f"{variable.name} is a tensor on one path and a tensor array on another")
    if isinstance(value, Listed | Packed):
        types = [found for found in (item_type(value), item_type(other)) if found]
        if not types:
            return value
        return pack(value, *common_type(types))
    if isinstance(value, Tensor) and isinstance(other, Tensor) and value.rank != other.rank:
        if not is_of_either_rank(value.dims, other.dims):
            return value
        # What reads it takes both ranks. The record decides, unless the vector may be longer.
        is_vector = bool(variable.dims) or None in value.dims + other.dims
        return value if value.rank == is_vector else _RESHAPE(value, [1] * is_vector)
    return value


def _is_unset(value: Value, variable: Variable) -> bool:
    """Paddle 2 fills a variable that has no value yet with a marker, or with a bare zero."""
    array = getattr(value, "array", None)
    if array is None or array.size != 1:
        return value is None
    is_bare_zero = array.ndim == 0 and not array and variable.dims not in (None, (), (1,))
    return is_bare_zero or math.isclose(array.real.item(), _UNSET, rel_tol=1e-6)


def _recorded(variable: Variable) -> Tensor | None:
    if variable.dtype not in REALS or not variable.dtype or variable.dims is None:
        return None
    return Tensor(variable.dtype, variable.dims)


def _stand_in(other: Value, size: int) -> Value:
    """Make a value for a path that leaves the variable unwritten, with `size` where any fits."""
    if isinstance(other, Tensor):
        return Tensor.holding(np.zeros([dim or size for dim in other.dims], other.dtype.numpy))
    if isinstance(other, Complex):
        return Complex(_stand_in(other.real, size), _stand_in(other.imag, size))
    found = item_type(other)
    return pack(Listed([]), *found) if found else other


def form_of(value: Value) -> Hashable:
    """What a loop's body is built for, besides the dimensions of plain tensors."""
    if isinstance(value, Packed):
        return value.dims
    return (value.dtype, value.rank) if isinstance(value, Tensor) else type(value).__name__


def to_tensors(values: list[Value]) -> list[Tensor]:
    return [getattr(value, part) if part else value for value in values for part in _parts(value)]


def lasting_dims(values: list[Value]) -> list[Dims]:
    """Give those of `to_tensors`, but for the lengths of arrays, which a loop's body changes."""
    return [
        (None, *tensor.dims[1:]) if isinstance(value, Packed) else tensor.dims
        for value in values
        for tensor in to_tensors([value])
    ]


def with_tensors(forms: list[Value], tensors: list[Tensor]) -> list[Value]:
    """Undo `to_tensors`, with other tensors."""
    remaining = iter(tensors)
    return [
        next(remaining)
        if isinstance(form, Tensor)
        else form and replace(form, **{part: next(remaining) for part in _parts(form)})
        for form in forms
    ]


def _parts(value: Value) -> tuple[str, ...]:
    if isinstance(value, Tensor):
        return ("",)
    return {Complex: ("real", "imag"), Packed: ("data", "table")}.get(type(value), ())
