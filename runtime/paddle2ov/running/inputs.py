"""Turn what a caller gives into the array that an input takes, or say why it cannot be."""

from __future__ import annotations

from typing import Any

import numpy as np

from paddle2ov.core.dtypes import beyond_32_bits
from paddle2ov.core.errors import DataError
from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array, describe_array
from paddle2ov.cpu.wide.known_doubles import changed_by_f32


def checked(port: Port, data: Any) -> Array:
    try:
        array = np.asarray(data)
    except ValueError as error:
        raise DataError(f"the input {port} was given no array: {error}") from error
    fits = array.ndim == len(port.dims) and all(
        port.nearest_size(axis, size) == size for axis, size in enumerate(array.shape)
    )
    converted = _in_dtype_of(port, array) if fits else None
    if converted is None:
        given = describe_array(array)
        raise DataError(f"the input {port} cannot take this {given} array exactly")
    if (value := beyond_32_bits(converted)) is not None:
        raise DataError(
            f"the input {port.name} holds {value}, and OpenVINO's CPU plugin has 32-bit integers"
        )
    if converted.dtype == np.float64 and (changed := changed_by_f32(converted)).size:
        raise DataError(
            f"the input {port.name} holds {changed[0]}, "
            "and OpenVINO's CPU plugin computes f64 in f32"
        )
    return converted


def _in_dtype_of(port: Port, array: Array) -> Array | None:
    """Reals are rounded for a real input. Any other change of dtype must keep every value."""
    dtype = port.dtype.numpy
    if array.dtype == dtype:
        return array.view(dtype)  # OpenVINO rejects `longlong`, which NumPy holds equal to int64
    if array.dtype.kind not in "biuf":
        return None
    if array.dtype.kind == dtype.kind == "f":
        return _rounded(port, array)
    with np.errstate(all="ignore"):
        converted = array.astype(dtype)
    return converted if np.array_equal(converted, array, equal_nan=True) else None


def _rounded(port: Port, array: Array) -> Array:
    try:
        with np.errstate(all="ignore", over="raise"):
            return array.astype(port.dtype.numpy)
    except FloatingPointError:
        finite = array[np.isfinite(array)]
        raise DataError(
            f"the input {port.name} holds {finite[abs(finite).argmax()]}, "
            f"which is beyond the range of its type, {port.dtype}"
        ) from None
