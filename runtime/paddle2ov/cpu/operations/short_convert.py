"""Within a model, a Convert to a shorter integer may keep 32 bits or saturate. C wraps around."""

from __future__ import annotations

from typing import Any

import numpy as np

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("Convert",)
_SHORT: dict[str, Any] = {
    "u8": np.iinfo(np.uint8),
    "i8": np.iinfo(np.int8),
    "i16": np.iinfo(np.int16),
}
_AND = Operation("BitwiseAnd", 13)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    [x] = inputs
    target = _SHORT.get(attrs["destination_type"])
    if target is None or x.dtype not in b.INTEGERS or np.can_cast(x.dtype.numpy, target.dtype):
        return None
    if not fires(__name__):
        return None
    wrapped = _AND(b.cast(x, b.i32) - target.min, target.max - target.min) + target.min
    return make(name, opset, [wrapped], attrs)
