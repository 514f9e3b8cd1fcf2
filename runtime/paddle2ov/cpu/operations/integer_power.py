"""A Power of integers is computed in f32, and so rounded above 2^24."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.builder.coercion import INDEX_DTYPES
from paddle2ov.cpu.switches import fires

ROOTS = ("Power",)
_AND = Operation("BitwiseAnd", 13)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    base, exponent = inputs
    if base.dtype not in INDEX_DTYPES or not fires(__name__):
        return None
    if exponent.rank == 0 and b.known(exponent) and 1 <= b.int(exponent) < 5:
        return [b.prod([base] * b.int(exponent))]
    return [_by_squaring(base, exponent)]


def _by_squaring(base: Tensor, exponent: Tensor) -> Value:
    """A negative power leaves a fraction, which rounds to 0 unless the base is 1 or -1."""
    # Beyond five bits only the bases -1, 0 and 1 stay in range, and for them parity decides.
    bits = b.select((exponent < 0) | (exponent > 31), _AND(exponent, 1) + 32, exponent)
    squares = [b.select((exponent >= 0) | (base == 1) | (base == -1), base, 0)]
    for bit in range(1, 6):  # a square that is not needed must not overflow
        squares.append(b.select(bits >= 2**bit, squares[-1], 0) * squares[-1])
    return b.prod([b.select(_AND(bits, 2**bit) != 0, x, 1) for bit, x in enumerate(squares)])
