"""Generated from lib/normalization.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MVN = b.Operation("MVN", 6)
Reshape = b.Operation("Reshape", 1)


def standardized(x: b.Value, axes: b.Value, epsilon: b.Value) -> b.Value:
    """Brings the mean over some axes to 0 and the variance to 1."""
    b.rule("standardized()/general")
    return MVN(x, axes, normalize_variance=True, eps=epsilon, eps_mode="inside_sqrt")


def scale_and_shift(x: b.Value, scale: b.Value, bias: b.Value, shape: b.Value) -> b.Value:
    """Multiplies by `scale` and adds `bias`, each viewed as `shape`. Either may be None."""
    b.rule("scale_and_shift()/general")
    stretched: b.Value = x if scale is None else x * Reshape(b.cast(scale, x.dtype), shape)
    return stretched if bias is None else stretched + Reshape(b.cast(bias, x.dtype), shape)


def channel_vector_shape(x: b.Value, channel_axis: b.Value) -> b.Value:
    """The shape in which one number for each channel broadcasts against `x`."""
    b.rule("channel_vector_shape()/general")
    return [-1 if axis == channel_axis else 1 for axis in b.range(x.rank)]


def with_residual(x: b.Value, bias: b.Value, residual: b.Value, alpha: b.Value) -> b.Value:
    """What a fused norm normalizes. The bias counts only beside a residual."""
    if residual is None and bias is None:
        b.rule("with_residual()/alone")
        return x

    if residual is None:
        b.rule("with_residual()/bias_alone")
        raise b.Refusal("it has a bias but no residual, which Paddle does not define")

    b.rule("with_residual()/general")
    total: b.Value = x + residual * alpha
    return total if bias is None else total + bias


FILES = ("specs/lib/normalization.yaml",)
LINES = {
    "standardized": "8 9",
    "scale_and_shift": "18 16 19",
    "channel_vector_shape": "25 26",
    "with_residual": "33 32 34 36 35 37 38 40 41",
}
