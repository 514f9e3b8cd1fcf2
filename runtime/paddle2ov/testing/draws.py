"""Draw the values of test tensors."""

from __future__ import annotations

import math

import numpy as np

from paddle2ov.core.cases import Data
from paddle2ov.core.dtypes import FLOATS, INT_MAX, DType
from paddle2ov.core.program import Array

_SPECIAL = (math.nan, math.inf, -math.inf, 0.0, 1.0, -1.0, 2.5, -0.5)


def draw(data: Data, generator: np.random.Generator) -> Array:
    dtype = DType[data.dtype or "f32"]
    if data.values is not None:
        return np.array(data.values, dtype.numpy).reshape(data.dims)
    flat = _flat(data.draw, dtype, math.prod(data.dims), generator)
    return (np.abs(flat) if dtype is DType.u8 else flat).astype(dtype.numpy).reshape(data.dims)


def _flat(
    kind: str | list[float] | None, dtype: DType, count: int, generator: np.random.Generator
) -> Array:
    real = dtype in FLOATS

    def between(low: float, high: float) -> Array:
        if real:
            return generator.uniform(low, high, count)
        return generator.integers(math.ceil(low), math.floor(high), count, endpoint=True)

    if dtype is DType.bool:
        return generator.integers(2, size=count)
    match kind:
        case [low, high]:
            return between(low, high)
        case "positive":
            return between(0.25, 4 if real else 9)
        case "nonzero":
            signs: Array = generator.choice([-1, 1], count)
            return between(0.25, 4 if real else 9) * signs
        case "unit":
            return between(0.02, 0.98) if real else between(0, 1)
        case "repeating":
            return generator.integers(-1, 2, count)
        case "distinct":
            return (generator.permutation(count) - count // 2) * (0.37 if real else 1)
        case "halves":
            return generator.integers(-7, 8, count) / (2 if real else 1)
        case "large":
            return between(-1e4, 1e4) if real else between(-INT_MAX, INT_MAX)
        case "special" if real:
            return generator.permutation(np.resize(_SPECIAL, max(count, len(_SPECIAL))))[:count]
    return between(-3, 3) if real else between(-9, 9)
