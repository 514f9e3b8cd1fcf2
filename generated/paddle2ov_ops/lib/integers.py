"""Generated from lib/integers.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

BitwiseAnd = b.Operation("BitwiseAnd", 13)


def widened(x: b.Value) -> b.Value:
    """Booleans and short integers as i32, to compute with. `narrowed` undoes it."""
    if x.dtype in [b.bool, b.u8, b.i8, b.i16]:
        b.rule("widened()/short")
        return b.cast(x, b.i32)

    b.rule("widened()/unchanged")
    return x


def narrowed(x: b.Value, dtype: b.Value) -> b.Value:
    """Takes a `widened` result back to its dtype, wrapping around on overflow."""
    if x.dtype == dtype:
        b.rule("narrowed()/unchanged")
        return x

    if dtype == b.bool:
        b.rule("narrowed()/boolean")
        return x != 0

    if dtype == b.u8:
        b.rule("narrowed()/unsigned")
        return b.cast(BitwiseAnd(x, 255), b.u8)

    b.rule("narrowed()/signed")
    half: b.Value = 128 if dtype == b.i8 else 32768
    return b.cast(BitwiseAnd(x + half, 2 * half - 1) - half, dtype)


def floor_divmod(a: b.Value, _b: b.Value) -> b.Value:
    """The quotient of two i32 or i64 tensors, rounded down, and the remainder, which has the
    divisor's sign.
    """
    b.rule("floor_divmod()/general")
    return [a // _b, a % _b]


def truncated_quotient(a: b.Value, _b: b.Value) -> b.Value:
    """The quotient of two i32 or i64 tensors, rounded toward zero."""
    b.rule("truncated_quotient()/general")
    quotient: b.Value
    rest: b.Value
    quotient, rest = floor_divmod(a, _b)
    return quotient + b.cast((quotient < 0) & (rest != 0), a.dtype)


def power_by_squaring(base: b.Value, exponent: b.Value) -> b.Value:
    """Raises an i32 or i64 tensor to the powers in another. A negative power leaves a fraction,
    which rounds to 0 unless the base is 1 or -1.
    """
    b.rule("power_by_squaring()/general")
    bits: b.Value = b.select(
        (exponent < 0) | (exponent > 31), BitwiseAnd(exponent, 1) + 32, exponent
    )
    whole: b.Value = b.select((exponent >= 0) | (base == 1) | (base == -1), base, 0)
    squares: b.Value = b.fold(
        lambda found, bit: [
            *b.weighed(found),
            b.times(b.select(bits >= b.power(2, bit), found[-1], 0), found[-1]),
        ],
        b.range(1, 6),
        [whole],
    )
    return b.prod(
        [
            b.select(BitwiseAnd(bits, b.power(2, bit)) != 0, square, 1)
            for bit, square in b.enumerate(squares)
        ]
    )


FILES = ("specs/lib/integers.yaml",)
LINES = {
    "widened": "10 9 11 12 13",
    "narrowed": "21 20 22 24 23 25 27 26 28 29 31 32",
    "floor_divmod": "40 41",
    "truncated_quotient": "49 47 50",
    "power_by_squaring": "67 60 61 64 69",
}
