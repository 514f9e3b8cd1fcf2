"""Generated from lib/broadcast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Unsqueeze = b.Operation("Unsqueeze", 1)


def align(operand: b.Value, rank: b.Value, axis: b.Value) -> b.Value:
    """Lines up the lower-ranked operand so that its first dimension meets `axis` of the other.
    Against rank 4 with axis 1, a [3] becomes [3, 1, 1], and NumPy's broadcasting does the rest.
    """
    if axis == -1 or axis + operand.rank >= rank:
        b.rule("align()/aligned")
        return operand

    b.rule("align()/padded")
    return Unsqueeze(operand, b.range(operand.rank, rank - axis))
