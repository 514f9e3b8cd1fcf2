"""The enumerations of `paddle.inference`, with its numbers."""

from __future__ import annotations

from enum import IntEnum

from paddle2ov.core.dtypes import BY_PADDLE_NAME


class DataType(IntEnum):
    FLOAT32 = 0
    INT64 = 1
    INT32 = 2
    UINT8 = 3
    INT8 = 4
    FLOAT16 = 5
    BOOL = 6
    FLOAT64 = 7
    BFLOAT16 = 8


class PlaceType(IntEnum):
    UNK = -1
    CPU = 0
    GPU = 1
    XPU = 2
    CUSTOM = 4


class PrecisionType(IntEnum):
    Float32 = 0
    Int8 = 1
    Half = 2
    Bfloat16 = 3


def get_num_bytes_of_data_type(dtype: DataType) -> int:
    return BY_PADDLE_NAME[dtype.name.lower()].numpy.itemsize
