"""Generated from lib/quantization.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization

Clamp = b.Operation("Clamp", 1)
FakeQuantize = b.Operation("FakeQuantize", 1)
Reshape = b.Operation("Reshape", 1)
Round = b.Operation("Round", 5)


def grid_steps(x: b.Value, scale: b.Value, top: b.Value, round_type: b.Value) -> b.Value:
    """Rounds to whole steps, of which `top` reach `scale`. With `round_type` 0, ties go to even
    and there is one more step below zero; with 1, ties go away from zero.
    """
    if b.option("int8") and top == 127:
        b.rule("grid_steps()/int8")
        span: b.Value = b.cast(scale, x.dtype)
        steps: b.Value = byte_grid(x, span / top, 1, round_type)
        return steps if b.known(x) else b.cast(b.cast(steps, b.i8), x.dtype)

    if round_type == 0:
        b.rule("grid_steps()/ties_to_even")
        span = b.cast(scale, x.dtype)
        vanishing: b.Value = span <= 1e-30
        density: b.Value = top * (1 / b.select(vanishing, span + 1e-06, span))
        steps = x * density
        return Round(Clamp(steps, min=-1.0 - top, max=1.0 * top), mode="half_to_even")

    b.rule("grid_steps()/ties_away")
    span = b.cast(scale, x.dtype)
    vanishing = span <= 1e-30
    density = b.select(vanishing, 0, top * (1 / span))
    steps = x * density
    return Round(Clamp(steps, min=-1.0 * top, max=1.0 * top), mode="half_away_from_zero")


def on_grid(
    x: b.Value, scale: b.Value, bit_length: b.Value, round_type: b.Value, as_values: b.Value
) -> b.Value:
    """Rounds to the grid of `bit_length` bits. Gives the steps, or the values they stand for."""
    if not as_values:
        b.rule("on_grid()/steps")
        top: b.Value = b.power(2, bit_length - 1) - 1
        return grid_steps(x, scale, top, round_type)

    top = b.power(2, bit_length - 1) - 1
    if b.option("int8") and top == 127:
        b.rule("on_grid()/int8")
        step: b.Value = b.cast(scale, x.dtype) / top
        return byte_grid(x, step, step, round_type)

    b.rule("on_grid()/values")
    step = b.cast(scale, x.dtype) / top
    return grid_steps(x, scale, top, round_type) * step


def byte_grid(x: b.Value, step: b.Value, unit: b.Value, round_type: b.Value) -> b.Value:
    """Rounds to the multiples of `step` that a byte can count, and gives as many of `unit`."""
    b.rule("byte_grid()/general")
    bottom: b.Value = -128 if round_type == 0 else -127
    size: b.Value = b.cast(unit, x.dtype)
    grid: b.Value = b.max(step, 1e-36)
    return FakeQuantize(
        x, grid * bottom, grid * 127, size * bottom, size * 127, levels=128 - bottom
    )


def scale_against(scale: b.Value, x: b.Value, axis: b.Value) -> b.Value:
    """Shapes a scale to broadcast along `axis` of `x`, or over all of it if that is negative."""
    b.rule("scale_against()/general")
    return Reshape(scale, [] if axis < 0 else normalization.channel_vector_shape(x, axis))


FILES = ("specs/lib/quantization.yaml",)
LINES = {
    "grid_steps": "17 16 13 19 20 22 21 13 14 24 25 26 27 13 14 29 30 31",
    "on_grid": "41 40 37 42 37 44 43 38 45 46 38 47",
    "byte_grid": "58 54 55 56 60",
    "scale_against": "67 69",
}
