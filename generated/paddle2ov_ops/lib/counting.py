"""Generated from lib/counting.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Range = b.Operation("Range", 4)


def count_up(length: b.Value) -> b.Value:
    """The vector 0, 1, ... of a given length, known or not."""
    b.rule("count_up()/general")
    return Range(0, length, 1, output_type=b.i64)
