"""Generated from lib/broadcast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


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

    if operand.dtype in [b.c64, b.c128]:
        b.rule("align()/complex")
        return b.complex(with_rank(operand.real, rank - axis), with_rank(operand.imag, rank - axis))

    b.rule("align()/real")
    return with_rank(operand, rank - axis)


def with_rank(x: b.Value, rank: b.Value) -> b.Value:
    """Adds or drops trailing dimensions of 1 to reach a rank."""
    if x.rank <= rank:
        b.rule("with_rank()/padded")
        return Unsqueeze(x, b.range(x.rank, rank)) if x.rank < rank else x

    b.rule("with_rank()/trimmed")
    return Squeeze(x, b.range(rank, x.rank))


FILES = ("specs/lib/broadcast.yaml",)
LINES = {
    "paired_in_order": "9 8 10 11 14 16",
    "align": "25 24 26 28 27 29 31 30 32 33 34",
    "with_rank": "42 41 43 44 45",
}
