"""Generated from lib/diagonals.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Range = b.Operation("Range", 4)


def counting(count: b.Value) -> b.Value:
    """The integers from 0 up to a count."""
    b.rule("counting()/general")
    return Range(0, count, 1, output_type=b.i64)


def diagonal_offsets(rows: b.Value, columns: b.Value) -> b.Value:
    """For each cell of a matrix, which diagonal it is on. Those above the main are positive."""
    b.rule("diagonal_offsets()/general")
    return counting(columns) - counting(rows)[:, None]
