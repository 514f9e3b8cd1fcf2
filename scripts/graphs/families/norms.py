"""Reductions, softmax and norms, as one operator or written out."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import beside, number, stored
from scripts.graphs.families.registry import family
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape
from scripts.graphs.sketch import Sketch


def reduced(s: Sketch, name: str, x: Value, axes: list[int], keep: bool) -> Value:
    gone = {axis % x.rank for axis in axes}
    shape: Shape = [
        1 if axis in gone else size for axis, size in enumerate(x.shape) if keep or axis not in gone
    ]
    return s.let(f"paddle.{name}({x}, {axes}, keepdim={keep})", shape)


def _some_axes(s: Sketch, x: Value) -> list[int]:
    return sorted({forms.any_axis(s, x) for _ in range(s.pick([1, 1, 2, 3]))})


@family(forms.anything, 2)
def reduction(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1, 4)
    if s.one_in(3):
        x = forms.with_unit_axis(s, x)
    if s.one_in(6):
        return s.let(f"paddle.cumsum({x}, {forms.any_axis(s, x)})")
    if s.one_in(8):
        axis = forms.any_axis(s, x)
        shape = [*x.shape[:axis], *x.shape[axis + 1 :]]
        return s.let(f"paddle.{s.pick(['argmax', 'argmin'])}({x}, {axis}).astype('float32')", shape)
    for _ in range(s.usually(1, 2)):
        if x.rank:
            name = s.pick(["sum", "mean", "mean", "max", "min"])
            x = reduced(s, name, x, _some_axes(s, x), s.one_in(2))
    return x


@family(forms.features, 2)
def softmax(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    axis = s.pick([-1, forms.any_axis(s, x)])
    if not s.one_in(3):
        return s.let(f"F.{s.usually('softmax', 'log_softmax')}({x}, {axis})")
    top = reduced(s, "max", x, [axis], True)
    powers = s.let(f"paddle.exp({x} - {top})")
    return s.let(f"{powers} / {_statistic(s, 'sum', powers, [axis])}")


def _statistic(s: Sketch, name: str, x: Value, axes: list[int]) -> Value:
    """Reduce for use beside `x`: usually over `axes`, and keeping them if the result needs it."""
    axes = _some_axes(s, x) if s.one_in(6) else axes
    left = [size for axis, size in enumerate(x.shape) if axis not in {a % x.rank for a in axes}]
    fits = all(own in (1, size) for own, size in zip(left[::-1], x.shape[::-1], strict=False))
    return reduced(s, name, x, axes, not (fits and s.one_in(2)))


def _square_or_features(s: Sketch) -> Shape:
    return [forms.width(s)] * s.pick([2, 3]) if s.one_in(3) else forms.features(s)


@family(_square_or_features, 4)
def written_norm(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    axes = s.usually([-1], _some_axes(s, x), [-1, -2][: x.rank])
    kind = s.pick(["rms", "rms", "layer", "l2"])
    if kind == "layer":
        x = s.let(f"{x} - {_statistic(s, 'mean', x, axes)}")
    squares = [*[f"paddle.pow({x}, 2.0)"] * 2, f"{x} * {x}", f"paddle.square({x})"]
    square = s.let(s.usually(s.pick(squares), f"paddle.pow({x}, 4.0)", f"paddle.abs({x})"))
    spread = _statistic(s, "sum" if kind == "l2" else "mean", square, axes)
    epsilon = s.pick([1e-5, 1e-6, 0.01, 1.0])
    inside = f"{spread} + {number(s, spread, epsilon)}"
    x = s.let(
        s.pick(
            [
                *[f"{x} / paddle.sqrt({inside})"] * 3,
                f"{x} * paddle.rsqrt({inside})",
                f"{x} * (1.0 / paddle.sqrt({inside}))",
                f"{x} * paddle.pow({inside}, -0.5)",
                f"{x} / (paddle.sqrt({spread}) + {epsilon})",
                f"{x} / paddle.sqrt(paddle.clip({spread}, min={epsilon}))",
            ]
        )
    )
    if not s.one_in(4):
        x = s.either_way(x, "*", beside(s, x))
    return s.either_way(x, "+", beside(s, x)) if s.one_in(3) else x


@family(forms.features, 2)
def layer_norm(s: Sketch, x: Value) -> Value:
    x = forms.with_features(s, x)
    size = x.size(-1)
    scale, shift = (s.usually(stored(s, [size]), None) for _ in range(2))
    return s.let(f"F.layer_norm({x}, [{size}], {scale}, {shift})", x.shape)


@family(forms.images)
def channel_norm(s: Sketch, x: Value) -> Value:
    x = forms.as_image(s, x)
    channels = x.size(1)
    scale, shift = stored(s, [channels]), stored(s, [channels])
    match s.pick(["batch", "batch", "group", "instance", "prelu"]):
        case "batch":
            mean, variance = s.weight([channels]), s.weight([channels], draw="positive")
            call = f"F.batch_norm({x}, {mean}, {variance}, {scale}, {shift})"
        case "group":
            groups = s.pick([count for count in (1, 2, 4) if channels % count == 0])
            call = f"F.group_norm({x}, {groups}, weight={scale}, bias={shift})"
            if s.legacy:
                slots = f"X={x}, Scale={scale}, Bias={shift}, groups={groups}"
                call = f"legacy_op('group_norm', 'Y Mean Variance', {slots})[0]"
        case "instance":
            call = f"F.instance_norm({x}, weight={scale}, bias={shift})"
        case _:
            call = f"F.prelu({x}, {scale})"
    return s.let(call, x.shape)
