"""Generated from lib/elementwise.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Ceiling = b.Operation("Ceiling", 1)
Exp = b.Operation("Exp", 1)
Floor = b.Operation("Floor", 1)
Softmax = b.Operation("Softmax", 8)


def toward_zero(x: b.Value) -> b.Value:
    """Drops the fractions of a real tensor."""
    b.rule("toward_zero()/general")
    return b.select(x < 0, Ceiling(x), Floor(x))


def exponential(x: b.Value) -> b.Value:
    """Raises e to each value. The CPU plugin's Exp gives infinity for NaN, and from 88.4 on."""
    b.rule("exponential()/general")
    root: b.Value = Exp(x * 0.5)
    return b.select(x < 88, Exp(x), b.select(x != x, x, root * root))


def is_convolved(x: b.Value) -> b.Value:
    """Whether a tensor comes straight from a convolution, with its bias and batch norm."""
    b.rule("is_convolved()/general")
    biased: b.Value = (b.made_by(x, "BatchNormInference") or [x])[0]
    plain: b.Value = (b.made_by(biased, "Add") or [biased])[0]
    return b.len(b.made_by(plain, "Convolution") + b.made_by(plain, "GroupConvolution")) > 0


def with_nan_of(x: b.Value, limited: b.Value) -> b.Value:
    """Puts back the NaN that the CPU plugin's Clamp and HSigmoid drop. The plugin cannot fuse that
    into a convolution, and MobileNetV2 would take 70% longer, so there it is left out.
    """
    if is_convolved(x):
        b.rule("with_nan_of()/convolved")
        return limited

    b.rule("with_nan_of()/general")
    return b.select(x != x, x, limited)


def softmax_along(x: b.Value, axis: b.Value) -> b.Value:
    """The softmax along an axis. A 0-D tensor counts as a vector of one."""
    if x.rank == 0:
        b.rule("softmax_along()/scalar")
        return b.const(1, x.dtype)

    b.rule("softmax_along()/general")
    return Softmax(x, axis=axis % x.rank)
