"""Generated from lib/elementwise.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Ceiling = b.Operation("Ceiling", 1)
Floor = b.Operation("Floor", 1)
Softmax = b.Operation("Softmax", 8)


def toward_zero(x: b.Value) -> b.Value:
    """Drops the fractions of a real tensor."""
    b.rule("toward_zero()/general")
    return b.select(x < 0, Ceiling(x), Floor(x))


def softmax_along(x: b.Value, axis: b.Value) -> b.Value:
    """The softmax along an axis. A 0-D tensor counts as a vector of one."""
    if x.rank == 0:
        b.rule("softmax_along()/scalar")
        return b.const(1, x.dtype)

    b.rule("softmax_along()/general")
    return Softmax(x, axis=axis % x.rank)
