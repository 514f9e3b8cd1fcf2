"""Generated from lib/signs.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Atan = b.Operation("Atan", 1)


def sign_factor(x: b.Value) -> b.Value:
    """1 or -1 by the sign bit of a real, which tells -0.0 from 0.0."""
    b.rule("sign_factor()/general")
    return b.select((x < 0) | (1 / x < 0), b.const(-1, x.dtype), 1)


def polar_angle(y: b.Value, x: b.Value) -> b.Value:
    """The angle, from -pi to pi, of the point (x, y)."""
    b.rule("polar_angle()/general")
    slope: b.Value = b.select(b.abs(y) == b.abs(x), b.cast(y != 0, y.dtype), b.abs(y) / b.abs(x))
    acute: b.Value = Atan(slope)
    return b.select(sign_factor(x) < 0, b.PI - acute, acute) * sign_factor(y)


FILES = ("specs/lib/signs.yaml",)
LINES = {"sign_factor": "7 8", "polar_angle": "19 16 17 20"}
