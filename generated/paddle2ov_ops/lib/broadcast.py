"""Generated from lib/broadcast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def paired_in_order(y: b.Value, x: b.Value) -> b.Value:
    """The first elements of `y` in the shape of `x`, for kernels that do not broadcast."""
    if b.known(x.shape + y.shape) and x.shape == y.shape:
        b.rule("paired_in_order()/same_shape")
        return y

    b.rule("paired_in_order()/general")
    enough: b.Value = b.require(
        y.size >= x.size,
        Reshape(y, [-1]),
        "an operand has too few elements, and Paddle does not broadcast it",
    )
    return Reshape(enough[: x.size], x.shape)


def align(operand: b.Value, rank: b.Value, axis: b.Value) -> b.Value:
    """Lines up the lower-ranked operand so that its first dimension meets `axis` of the other.
    Against rank 4 with axis 1, a [3] becomes [3, 1, 1], and NumPy's broadcasting does the rest.
    """
    if axis == -1 or operand.rank >= rank or operand.rank in [0, rank - axis]:
        b.rule("align()/aligned")
        return operand

    if axis < 0:
        b.rule("align()/negative_axis")
        raise b.Refusal("its axis is below -1, which Paddle's kernels reject too")

    b.rule("align()/general")
    return Reshape(
        operand, [b.int(i >= operand.rank) for i in b.range(rank - axis)], special_zero=True
    )


FILES = ("specs/lib/broadcast.yaml",)
LINES = {"paired_in_order": "9 8 10 11 14 16", "align": "26 25 27 29 28 30 31 33"}
