"""Carry values out of an If or around a Loop, which know only tensors of one dtype and rank."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from paddle2ov.builder import Operation
from paddle2ov.builder.regions import common_dims
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.core.dtypes import REALS
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Variable
from paddle2ov.lowering.arrays import Listed, Packed, item_type, pack

_RESHAPE = Operation("Reshape", 1)
_UNSET = 1.77113e27


def adapted(value: Value, other: Value, variable: Variable) -> Value:
    """Give `value` a form that it can share with `other`, the value on another path."""
    if _is_unset(other, variable):
        other = None
    if _is_unset(value, variable):
        return _stand_in(other) if other is not None else _recorded_stand_in(variable, value)
    if other is None:
        other = value
    if isinstance(value, Listed | Packed) != isinstance(other, Listed | Packed):
        raise Refusal(f"{variable.name} is a tensor on one path and a tensor array on another")
    if isinstance(value, Listed | Packed):
        types = [found for found in (item_type(value), item_type(other)) if found]
        if not types:
            return value
        (dtype, dims), (other_dtype, other_dims) = types[0], types[-1]
        if dtype is not other_dtype or len(dims) != len(other_dims):
            raise Refusal(f"the items of {variable.name} differ in dtype or rank")
        return pack(value, dtype, common_dims(dims, other_dims))
    if isinstance(value, Tensor) and {value.dims, getattr(other, "dims", None)} == {(), (1,)}:
        # Paddle lets a number be 0-D on one path and [1] on the other; the record decides.
        return _RESHAPE(value, [1] if variable.dims else [])
    return value


def _is_unset(value: Value, variable: Variable) -> bool:
    """Paddle 2 fills a variable that has no value yet with a marker, or with a bare zero."""
    array = getattr(value, "array", None)
    if array is None or array.size != 1:
        return value is None
    is_bare_zero = array.ndim == 0 and not array and variable.dims not in (None, (), (1,))
    return is_bare_zero or math.isclose(array.real.item(), _UNSET, rel_tol=1e-6)


def _recorded_stand_in(variable: Variable, unset: Value) -> Value:
    if unset is None or variable.dtype not in REALS or not variable.dtype or variable.dims is None:
        return unset
    return _stand_in(Tensor(variable.dtype, variable.dims))


def _stand_in(other: Value) -> Value:
    """Make a value for a path that leaves the variable unwritten, and so never reads it."""
    if isinstance(other, Tensor):
        return Tensor.holding(np.zeros([dim or 0 for dim in other.dims], other.dtype.numpy))
    if isinstance(other, Complex):
        return Complex(_stand_in(other.real), _stand_in(other.imag))
    found = item_type(other)
    return pack(Listed([]), *found) if found else other


def form_of(value: Value) -> Hashable:
    """What a loop's body is built for, besides the dimensions of plain tensors."""
    if isinstance(value, Packed):
        return value.dims
    return (value.dtype, value.rank) if isinstance(value, Tensor) else type(value).__name__


def to_tensors(values: list[Value]) -> list[Tensor]:
    return [getattr(value, part) if part else value for value in values for part in _parts(value)]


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
