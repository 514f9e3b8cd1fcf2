"""Generated from lib/arithmetic.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Range = b.Operation("Range", 4)


def scaled(x: b.Value, factor: b.Value) -> b.Value:
    """Multiplies by a number, with no node where that is known to be 1."""
    if b.known(factor) and factor == 1:
        b.rule("scaled()/unchanged")
        return x

    b.rule("scaled()/general")
    return b.times(x, factor)


def shifted(x: b.Value, offset: b.Value) -> b.Value:
    """Adds a number, with no node where that is known to be 0."""
    if b.known(offset) and offset == 0:
        b.rule("shifted()/unchanged")
        return x

    b.rule("shifted()/general")
    return x + offset


def count_up(length: b.Value, dtype: b.Value) -> b.Value:
    """The vector 0, 1, ... of a given length, known or not."""
    b.rule("count_up()/general")
    return Range(0, length, 1, output_type=dtype)


FILES = ("specs/lib/arithmetic.yaml",)
LINES = {"scaled": "8 7 9 10 11", "shifted": "18 17 19 20 21", "count_up": "28 29"}
