"""Convolutions with what stands before and after them, pooling and resizing."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import kernel, stored
from scripts.graphs.families.elementwise import activation, join, scale_or_shift
from scripts.graphs.families.layout import concatenate, pad, split
from scripts.graphs.families.norms import channel_norm, reduced
from scripts.graphs.families.registry import family, maybe
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape, Size, each, least
from scripts.graphs.sketch import Sketch


def _windows(size: Size, span: int, stride: int, padding: int) -> Size:
    return each(lambda n: max((n + 2 * padding - span) // stride + 1, 0), size)


def convolution(s: Sketch, x: Value) -> Value:
    x = forms.as_image(s, x)
    channels, smallest = x.size(1), min(map(least, x.shape[2:]))
    side, stride = s.pick([1, 3, 1, 3, 2]), s.pick([1, 2, 1, 2, 3])
    dilation = s.usually(1, 1, 2)
    span = dilation * (side - 1) + 1
    padding = max(s.pick([span // 2, 0, 1]), (span - smallest + 1) // 2)
    groups = s.usually(1, channels, 2 - channels % 2) or 1
    filters = s.pick([channels, groups * s.pick([4, 3, 1, 2, 8] if groups < 3 else [1, 2])])
    weights = kernel(s, [filters, channels // groups, side, side])
    bias = stored(s, [filters]) if s.one_in(3) else None
    shape = [x.shape[0], filters, *(_windows(size, span, stride, padding) for size in x.shape[2:])]
    y = s.let(f"F.conv2d({x}, {weights}, {bias}, {stride}, {padding}, {dilation}, {groups})", shape)
    if s.one_in(8):  # a decoder with the encoder's weights
        return _transposed(s, maybe(s, y, activation), weights, stride, groups)
    return y


def _transposed(s: Sketch, x: Value, weights: Value, stride: int, groups: int) -> Value:
    side = weights.size(-1)
    padding = s.pick([0, (side - 1) // 2])
    sizes = [
        each(lambda n: max((n - 1) * stride + side - 2 * padding, 0), size) for size in x.shape[2:]
    ]
    call = f"F.conv2d_transpose({x}, {weights}, None, {stride}, {padding}, groups={groups})"
    return s.let(call, [x.shape[0], weights.size(1) * groups, *sizes])


def transposed_convolution(s: Sketch, x: Value) -> Value:
    x = forms.as_image(s, x)
    side, groups = s.pick([2, 3, 1, 4]), s.usually(1, x.size(1)) or 1
    weights = kernel(s, [x.size(1), s.pick([1, 4, 3]) if groups == 1 else 1, side, side])
    return _transposed(s, x, weights, s.pick([2, 1]), groups)


def _pictures(s: Sketch) -> Shape:
    """Now and then gray, or no larger than a kernel."""
    batch, channels, *sides = forms.images(s)
    return [batch, 1 if s.one_in(5) else channels, *([3, 3] if s.one_in(5) else sides)]


def _rescaled(s: Sketch, x: Value) -> Value:
    """Scale by channel, which makes three of a gray one, or by pixel."""
    sides = [size if isinstance(size, int) else 1 for size in x.shape[2:]]
    colors = 3 if x.size(1) == 1 else x.size(1)
    shapes: list[Shape] = [[1, colors, 1, 1], [*sides], [x.size(1), *sides]]
    return s.let(f"{x} {s.pick('*/')} {stored(s, s.pick(shapes), 'nonzero')}")


@family(_pictures, 10)
def convolution_block(s: Sketch, x: Value) -> Value:
    x = forms.as_image(s, x)
    before = [scale_or_shift, _rescaled, activation, split, split, pad, resize, concatenate]
    x = s.pick(before)(s, x) if not s.one_in(4) else x
    for _ in range(s.usually(1, 2)):
        x = s.pick([*[convolution] * 5, transposed_convolution])(s, x)
        x = maybe(s, x, scale_or_shift, channel_norm, join, one_in=3)
        x = maybe(s, x, activation, one_in=3)
    return x


@family(forms.images)
def parallel_convolutions(s: Sketch, x: Value) -> Value:
    """A shortcut beside a convolution, or squeeze and excitation, and what reads their sum."""
    x = forms.as_image(s, x)
    channels = x.size(1)

    def same(source: Value, side: int) -> Value:
        weights = kernel(s, [channels, channels, side, side])
        return s.let(f"F.conv2d({source}, {weights}, padding={side // 2})", source.shape)

    if s.one_in(2):
        gate = activation(s, same(reduced(s, "mean", x, [2, 3], True), 1))
        y = s.let(s.pick([f"{x} * {gate}", f"{x} + {x} * {gate}"]))
    else:
        y = s.either_way(same(x, s.pick([3, 1])), "+", same(x, 1) if s.one_in(2) else x)
    return maybe(s, maybe(s, y, activation), convolution)


@family(forms.sequences)
def convolution_in_time(s: Sketch, x: Value) -> Value:
    x = forms.swapped(s, forms.with_features(s, x, 3, 3))
    x = maybe(s, x, scale_or_shift, split, one_in=3)
    x = forms.with_static(s, forms.with_rank(s, x, 3, 3), 1)
    channels, side, stride = x.size(1), s.pick([3, 1]), s.usually(1, 2)
    groups = s.pick([1, channels]) or 1
    weights = kernel(s, [channels, channels // groups, side])
    call = f"F.conv1d({x}, {weights}, None, {stride}, {side // 2}, groups={groups})"
    y = s.let(call, [*x.shape[:2], _windows(x.shape[2], side, stride, side // 2)])
    return forms.swapped(s, maybe(s, y, activation))


@family(forms.images, 2)
def pooling(s: Sketch, x: Value) -> Value:
    x = _pooled(s, maybe(s, forms.with_rank(s, x, 4, 4), pad, convolution, convolution))
    return maybe(s, x, activation)


def _pooled(s: Sketch, x: Value) -> Value:
    kind = s.pick(["avg", "max"])
    if s.one_in(3):
        sizes = [s.pick([1, 2, 3]), s.pick([1, 2, 5])]
        return s.let(f"F.adaptive_{kind}_pool2d({x}, {sizes})", [*x.shape[:2], *sizes])
    side = min(s.pick([2, 3, 1]), *map(least, x.shape[2:])) or 1
    stride, padding = s.pick([2, 1]), s.pick([0, side // 2])
    shape = [*x.shape[:2], *(_windows(size, side, stride, padding) for size in x.shape[2:])]
    counted = ", exclusive=False" * (kind == "avg" and s.one_in(3))
    return s.let(f"F.{kind}_pool2d({x}, {side}, {stride}, {padding}{counted})", shape)


def _signals(s: Sketch) -> Shape:
    lengths: list[Size] = [(44100, 95999, 4000), (48000, 16001, 70001), (5, 12, 1), 1, 7]
    few: list[Size] = [1, (1, 2, 1)]
    return [s.pick(few), s.pick(few), s.pick(lengths)]


@family(_signals)
def pooling_in_time(s: Sketch, x: Value) -> Value:
    """On a long signal, the products of sizes pass the whole numbers that f32 holds."""
    x = forms.with_rank(s, x, 3, 3)
    count = s.pick([1000, 777] if least(x.shape[2]) > 1000 else [2, 1, 3])
    shape: Shape = [*x.shape[:2], count]
    if s.one_in(4):
        resized = f"F.interpolate({x}.unsqueeze(2), [1, {count}], mode='nearest').squeeze(2)"
        return s.let(resized, shape)
    return s.let(f"F.adaptive_{s.pick(['avg', 'max'])}_pool1d({x}, {count})", shape)


@family(forms.images, 2)
def resize(s: Sketch, x: Value) -> Value:
    x = forms.as_image(s, x)
    doubled = [each(lambda n: 2 * n, size) for size in x.shape[2:]]
    if x.size(1) % 4 == 0 and s.one_in(4):
        return s.let(f"F.pixel_shuffle({x}, 2)", [x.shape[0], x.size(1) // 4, *doubled])
    mode = s.pick(["'nearest'", "'bilinear'", "'bilinear', align_corners=True", "'bicubic'"])
    if s.one_in(2):
        sizes = [s.pick([4, 8, 3]), s.pick([4, 8, 5])]
        return s.let(f"F.interpolate({x}, {sizes}, mode={mode})", [*x.shape[:2], *sizes])
    return s.let(f"F.interpolate({x}, scale_factor=2, mode={mode})", [*x.shape[:2], *doubled])
