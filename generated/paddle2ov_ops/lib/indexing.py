"""Generated from lib/indexing.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def index_end(start: b.Value, end: b.Value) -> b.Value:
    """Where the window of a single index ends. Paddle writes x[i] as x[i:i + 1], which for i = -1
    would be the empty window from -1 to 0. INT_MAX is int32's: the CPU plugin computes integers
    in 32 bits.
    """
    b.rule("index_end()/general")
    return b.select(start == -1, b.INT_MAX, end)
