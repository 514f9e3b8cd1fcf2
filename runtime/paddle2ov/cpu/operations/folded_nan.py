"""Constant folding treats NaN otherwise than the kernels of these operations, and Paddle's, do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import DType
from paddle2ov.cpu.switches import fires

_AS_AT_RUN_TIME: dict[str, Callable[..., Any]] = {
    "Maximum": lambda left, right: np.where(left > right, left, right),
    "Minimum": lambda left, right: np.where(left < right, left, right),
    "Relu": lambda x: np.where(x > 0, x, x.dtype.type(0)),
}
ROOTS = tuple(_AS_AT_RUN_TIME)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if any(tensor.array is None for tensor in inputs):
        return None
    if inputs[0].dtype not in (DType.f32, DType.f64) or not fires(__name__):
        return None
    return [Tensor.holding(_AS_AT_RUN_TIME[name](*(tensor.array for tensor in inputs)))]
