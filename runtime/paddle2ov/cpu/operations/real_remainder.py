"""Mod rounds a - trunc(a / b) * b at each step, so 1.0 % 0.1 is 0 rather than nearly 0.1.

C's fmod is exact, and so is long division in steps of 12 bits.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.cpu.switches import fires

ROOTS = ("Mod",)
CAUSE = "a dividend or a quotient is 1e34 or more, where the long division would overflow"
_ANY, _NOT = Operation("ReduceLogicalOr", 1), Operation("LogicalNot", 1)
_ROUND = Operation("Round", 5)
_MOST_STEPS = 24


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if inputs[0].dtype not in b.FLOATS or not fires(__name__):
        return None
    signed = b.cast(inputs[0], b.f32)
    dividend, divisor = b.abs(signed), b.abs(b.cast(inputs[1], b.f32))
    rest = _long_division(dividend, divisor)
    size = b.select(dividend < divisor, dividend, b.select(rest < 0, rest + divisor, rest))
    is_divided = (dividend >= divisor) & (dividend < b.INF) & (divisor > 0)
    overflows = is_divided & (dividend >= b.min(divisor, 1) * 1e34)
    remainder = b.require(_NOT(overflows), b.select(signed < 0, -size, size), CAUSE)
    return [b.cast(remainder, inputs[0].dtype)]


def _long_division(dividend: Tensor, divisor: Tensor) -> Value:
    high = _leading_bits(divisor)
    low = divisor - high

    def step(rest: Tensor) -> Value:
        """Each product has two factors of 12 bits, so nothing is rounded."""
        digit = _ROUND(_leading_bits(rest / divisor), mode="half_to_even")
        return rest - digit * high - digit * low

    def goes_on(rest: Tensor) -> Value:
        return _ANY((b.abs(rest) >= divisor)[None], b.range(rest.rank + 1))

    return b.loop(lambda _, rest: step(rest), _MOST_STEPS, step(dividend), goes_on)


def _leading_bits(x: Tensor) -> Value:
    """Round to 12 significant bits, by Veltkamp's splitting."""
    raised = x * 4097
    return raised - (raised - x)
