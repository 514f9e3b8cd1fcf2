"""Generated from lib/arithmetic.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Range = b.Operation("Range", 4)


def count_up(length: b.Value, dtype: b.Value) -> b.Value:
    """The vector 0, 1, ... of a given length, known or not."""
    b.rule("count_up()/general")
    return Range(0, length, 1, output_type=dtype)


def truncated_quotient(a: b.Value, _b: b.Value) -> b.Value:
    """The quotient of two integer tensors, rounded toward zero."""
    b.rule("truncated_quotient()/general")
    floored: b.Value = a // _b
    return floored + b.cast((floored < 0) & (a % _b != 0), a.dtype)


def opposes(rest: b.Value, divisor: b.Value) -> b.Value:
    """Where a remainder is not zero and has the other sign than its divisor."""
    b.rule("opposes()/general")
    return (rest < 0) & (divisor > 0) | (rest > 0) & (divisor < 0)


FILES = ("specs/lib/arithmetic.yaml",)
LINES = {"count_up": "8 9", "truncated_quotient": "17 15 18", "opposes": "24 25"}
