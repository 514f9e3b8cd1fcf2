"""Generated from lib/remainders.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

LogicalNot = b.Operation("LogicalNot", 1)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
Round = b.Operation("Round", 5)


def real_remainder(a: b.Value, _b: b.Value) -> b.Value:
    """C's fmod, which is exact and has the dividend's sign, by long division in steps of 12 bits.
    It is computed in f32.
    """
    b.rule("real_remainder()/general")
    dividend: b.Value = b.abs(b.cast(a, b.f32))
    divisor: b.Value = b.abs(b.cast(_b, b.f32))
    high: b.Value = leading_bits(divisor)
    low: b.Value = divisor - high
    rest: b.Value = b.loop(
        lambda step, left: long_division_step(left, divisor, high, low),
        24,
        long_division_step(dividend, divisor, high, low),
        lambda left: ReduceLogicalOr((b.abs(left) >= divisor)[None], b.range(left.rank + 1)),
    )
    size: b.Value = b.select(dividend < divisor, dividend, b.select(rest < 0, rest + divisor, rest))
    overflows: b.Value = (
        (dividend >= divisor)
        & (dividend < b.INF)
        & (divisor > 0)
        & (dividend >= b.min(divisor, 1) * 1e34)
    )
    return b.require(
        LogicalNot(overflows),
        b.select(a < 0, -size, size),
        "a dividend or a quotient is 1e34 or more, where the long division would overflow",
    )


def long_division_step(dividend: b.Value, divisor: b.Value, high: b.Value, low: b.Value) -> b.Value:
    """Takes away the multiple of the divisor that is nearest to 12 bits. Each product has two
    factors of 12 bits, so nothing is rounded.
    """
    b.rule("long_division_step()/general")
    digit: b.Value = Round(leading_bits(dividend / divisor), mode="half_to_even")
    return dividend - digit * high - digit * low


def leading_bits(x: b.Value) -> b.Value:
    """Rounds f32 values to 12 significant bits, by Veltkamp's splitting."""
    b.rule("leading_bits()/general")
    raised: b.Value = x * 4097
    return raised - (raised - x)


def opposes(rest: b.Value, divisor: b.Value) -> b.Value:
    """Where a remainder is not zero and has the other sign than its divisor."""
    b.rule("opposes()/general")
    return (rest < 0) & (divisor > 0) | (rest > 0) & (divisor < 0)


FILES = ("specs/lib/remainders.yaml",)
LINES = {
    "real_remainder": "24 11 12 13 14 16 19 21 26",
    "long_division_step": "38 36 39",
    "leading_bits": "47 45 48",
    "opposes": "54 55",
}
