"""The plugin divides by multiplying with the reciprocal, which can be one step off."""

from __future__ import annotations

from paddle2ov.builder.arithmetic import absolute, select
from paddle2ov.builder.coercion import cast, is_strong
from paddle2ov.builder.primitives import known
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.dtypes import DType


def true_quotient(dividend: Value, divisor: Value) -> Value:
    """Divide with one rounding. Two numbers give an f32 tensor."""
    strong = [item.dtype for item in (dividend, divisor) if is_strong(item)]
    dtype = strong[0] if strong else DType.f32
    if known([dividend, divisor]):
        return cast(dividend / divisor, dtype)
    dividend, divisor = cast(dividend, dtype), cast(divisor, dtype)
    return corrected(dividend / divisor, dividend, divisor)


def corrected(rough: Tensor, dividend: Tensor, divisor: Tensor) -> Value:
    """The estimate's remainder, exact when computed from halves of the digits, corrects it."""
    estimate, dividend, divisor = (cast(item, DType.f32) for item in (rough, dividend, divisor))
    (a, b), (c, d) = _halves(estimate), _halves(divisor)
    rest = dividend - a * c - a * d - b * c - b * d
    return cast(select(absolute(rest) < 1e30, estimate + rest / divisor, estimate), rough.dtype)


def _halves(x: Tensor) -> tuple[Value, Value]:
    spread = x * 4096 + x
    leading = spread - (spread - x)
    return leading, x - leading
