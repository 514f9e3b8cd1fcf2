"""Images that are taken apart and put together again: shuffles, groups, blocks and repeats."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import kernel
from scripts.graphs.families.convolutions import convolution
from scripts.graphs.families.elementwise import activation, scale_or_shift
from scripts.graphs.families.layout import pad
from scripts.graphs.families.registry import family, maybe
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape, product, replaced, total
from scripts.graphs.sketch import Sketch


def _parts(s: Sketch, x: Value, axis: int) -> list[Value]:
    size = x.size(axis)
    count = s.pick([n for n in (2, 3, 4, 1) if size % n == 0])
    parts = s.let(
        f"paddle.split({x}, {count}, {axis})", replaced(x.shape, axis, size // count), "list"
    )
    return [s.let(f"{parts}[{index}]") for index in range(count)]


def _joined(s: Sketch, parts: list[Value], axis: int) -> Value:
    shape = replaced(parts[0].shape, axis, total(part.shape[axis] for part in parts))
    return s.let(f"paddle.concat({parts}, {s.usually(axis, axis - 4)})", shape)


@family(forms.images)
def grouped_by_hand(s: Sketch, x: Value) -> Value:
    parts = _parts(s, forms.as_image(s, x), 1)
    side, size = s.pick([1, 3]), parts[0].shape[1]
    calls = [
        f"F.conv2d({part}, {kernel(s, [size, size, side, side])}, padding={side // 2})"
        for part in parts
    ]
    results = [s.let(call, parts[0].shape) for call in calls]
    return _joined(s, s.shuffled(results) if s.one_in(2) else results, s.usually(1, 0, 2))


@family(forms.images)
def repeated_by_hand(s: Sketch, x: Value) -> Value:
    axis = s.pick([2, 3, 1])
    parts = _parts(s, forms.with_static(s, forms.with_rank(s, x, 4, 4), axis), axis)
    return _joined(s, [part for part in parts for _ in range(2)], s.usually(axis, 1, 2, 3))


@family(lambda s: replaced(forms.images(s), 1, s.usually(3, 4, 6)))
def reordered_channels(s: Sketch, x: Value) -> Value:
    """RGB to BGR, or another order, before the first convolution."""
    x = forms.as_image(s, x)
    if s.one_in(2):
        x = _joined(s, s.shuffled(_parts(s, x, 1)[::-1]), 1)
    else:
        order = s.shuffled(range(x.size(1))[::-1])
        x = s.let(f"paddle.gather({x}, {s.weight([len(order)], 'i64', values=order)}, 1)", x.shape)
    return convolution(s, maybe(s, x, scale_or_shift, activation, pad))


@family(forms.images, 2)
def shuffled_blocks(s: Sketch, x: Value) -> Value:
    """Reshape, transpose, reshape: a shuffle of channels, or pixels to channels and back."""
    x = maybe(s, forms.as_image(s, x), pad, convolution, one_in=4)
    if forms.is_ever_empty(x):
        return x
    even = [axis for axis in forms.static_axes(x) if axis and x.size(axis) % 2 == 0]
    shape: Shape = list(x.shape)
    sizes = [forms.size_of(x, axis) for axis in range(4)]
    for axis in sorted(s.shuffled(even)[: s.pick([1, 2])], reverse=True):
        pair = s.shuffled([2, x.size(axis) // 2])
        shape[axis : axis + 1], sizes[axis : axis + 1] = pair, map(str, pair)
    blocks = s.let(f"{x}.reshape([{', '.join([s.pick(['-1', '0']), *sizes[1:]])}])", shape)
    usual = {5: [0, 2, 1, 3, 4], 6: [0, 3, 5, 1, 2, 4]}.get(len(shape), [0, 2, 3, 1])
    order = [0, *s.shuffled(range(1, len(shape)))] if s.one_in(3) else usual
    y = forms.transposed(s, blocks, order)
    last = ", ".join(forms.size_of(y, axis) for axis in (-2, -1))
    return s.let(
        f"{y}.reshape([0, -1, {last}])", [y.shape[0], product(y.shape[1:-2]), *y.shape[-2:]]
    )
