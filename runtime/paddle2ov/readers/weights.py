"""Map a .pdiparams file: a bare run of tensors, in the order of their sorted names."""

from __future__ import annotations

import math
import mmap
import struct
from pathlib import Path

import numpy as np
from google.protobuf.message import DecodeError

from paddle2ov.dtypes import BY_CODE
from paddle2ov.errors import ModelFileError
from paddle2ov.program import Array, Variable, describe
from paddle2ov.readers.messages import TensorTypeMessage

_RECORD_HEAD = struct.Struct("<IQ")  # version, number of LoD levels
_LEVEL_HEAD = struct.Struct("<Q")  # bytes in the level
_TENSOR_HEAD = struct.Struct("<II")  # version, bytes in the type


def map_weights(path: Path, parameters: list[Variable]) -> dict[Variable, Array]:
    """Return each parameter's values as a view on the file."""
    if not path.is_file():
        raise ModelFileError(f"{path} is missing, and the graph beside it needs weights")
    if path.stat().st_size == 0:
        raise ModelFileError(f"{path} is empty, and the graph beside it needs weights")
    with path.open("rb") as file:
        # OpenVINO shares only writable buffers. A private map is one, and copies nothing.
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    weights, offset = {}, 0
    for parameter in sorted(parameters, key=lambda variable: variable.name):
        try:
            weights[parameter], offset = _read_record(mapped, offset, parameter)
        except (struct.error, EOFError, OverflowError):
            raise ModelFileError(f"{path} is cut short: it ends at {parameter.name}") from None
        except (DecodeError, ValueError) as error:
            raise ModelFileError(f"{path} does not belong to this graph: {error}") from None
    if offset != len(mapped):
        raise ModelFileError(
            f"{path} does not belong to this graph: {len(mapped) - offset} bytes follow the "
            f"{len(weights)} weights that the graph declares"
        )
    return weights


def _read_record(mapped: mmap.mmap, offset: int, parameter: Variable) -> tuple[Array, int]:
    version, levels = _RECORD_HEAD.unpack_from(mapped, offset)
    if version != 0:
        raise ValueError(f"no tensor starts at byte {offset}, where {parameter.name} should")
    offset += _RECORD_HEAD.size
    for _ in range(levels):
        offset += _LEVEL_HEAD.size + _LEVEL_HEAD.unpack_from(mapped, offset)[0]
    _, type_size = _TENSOR_HEAD.unpack_from(mapped, offset)
    start = offset + _TENSOR_HEAD.size + type_size
    if start > len(mapped):
        raise EOFError
    recorded = TensorTypeMessage.FromString(mapped[start - type_size : start])
    dtype, dims = BY_CODE.get(recorded.dtype), tuple(recorded.dims)
    if dtype is None or dtype is not parameter.dtype or not _fits(dims, parameter):
        raise ValueError(
            f"{parameter.name} is {describe(dtype, dims)} there, and "
            f"{describe(parameter.dtype, parameter.dims)} in the graph"
        )
    count = math.prod(dims)
    end = start + count * dtype.numpy.itemsize
    if end > len(mapped):
        raise EOFError
    return np.frombuffer(mapped, dtype.numpy, count, start).reshape(dims), end


def _fits(dims: tuple[int, ...], parameter: Variable) -> bool:
    declared = parameter.dims or ()
    return len(dims) == len(declared) and all(
        dim >= 0 and wanted in (None, dim) for dim, wanted in zip(dims, declared, strict=True)
    )
