"""The constants of a pattern: usually as real models have them, and now and then a near miss."""

from __future__ import annotations

import math
from typing import Any

from scripts.graphs import forms
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape, most, product
from scripts.graphs.sketch import Sketch


def along(x: Value, axis: int) -> Shape:
    """Return the shortest shape that gives each index of a static axis a value of its own."""
    if not x.rank or not isinstance(x.shape[axis], int):
        return [1] * min(x.rank, 1)
    return [x.shape[axis], *[1] * (x.rank - 1 - axis % x.rank)]


def stray_shape(s: Sketch, x: Value, dynamic: bool = False) -> Shape:
    """Draw any shape that broadcasts with `x`. It may have more axes, or widen a unit axis."""
    rank = s.pick([*range(x.rank, -1, -1), x.rank, min(x.rank + 1, 5)])
    sizes: Shape = [1, *x.shape][x.rank + 1 - rank :]
    return [
        (s.pick([1, 3]) if size == 1 else size)
        if (dynamic or isinstance(size, int)) and s.one_in(2)
        else 1
        for size in sizes
    ]


def beside(s: Sketch, x: Value, axis: int = -1, draw: Any = "nonzero") -> Value:
    """Draw a scale or a shift of `x`, which usually has one value for each index of `axis`."""
    match s.pick(["usual", "usual", "padded", "stray", "stray", "one", "fed"]):
        case "usual":
            shape = along(x, axis)
        case "padded":
            shape = along(x, axis)
            shape = [*[1] * (x.rank - len(shape)), *shape]
        case "stray":
            shape = stray_shape(s, x)
        case "one":
            shape = _ones(s, x)
        case _:
            return s.input(stray_shape(s, x, dynamic=True), draw=draw)
    return stored(s, shape, draw)


def number(s: Sketch, x: Value, value: float, *misses: float) -> str:
    """Spell a number that a pattern has: a literal, or a tensor of any rank that is full of it."""
    value = s.usually(value, *misses)
    if not s.one_in(4):
        return f"({value!r})" if value < 0 else repr(value)
    return str(filled(s, s.usually(_ones(s, x), stray_shape(s, x)), value))


def _ones(s: Sketch, x: Value) -> Shape:
    return [1] * s.pick(range(min(x.rank + 2, 6)))


def filled(s: Sketch, shape: Shape, value: float) -> Value:
    if s.one_in(2):
        return s.weight(shape, fill=value)
    return s.let(f"paddle.full({shape}, {value!r}, 'float32')", shape)


def stored(s: Sketch, shape: Shape, draw: Any = None) -> Value:
    """Draw a weight. It may be one that the graph has already, or be stored in another dtype."""
    twins = [weight for weight in s.visible("w") if weight.shape == shape]
    if twins and draw is None and s.one_in(2):
        return s.pick(twins)
    if s.one_in(12):
        narrow = s.weight(shape, s.pick(["bf16", "f16", "f64"]), draw=draw)
        return s.let(f"{narrow}.astype('float32')")
    return s.weight(shape, draw=draw)


def kernel(s: Sketch, shape: Shape) -> Value:
    """Draw the weights of a product or a convolution, in one of the forms that models keep."""
    twins = [item for item in s.visible("wv") if item.shape == shape and item in s.kernels]
    if twins and s.one_in(2):
        return s.pick(twins)
    made = s.usually(_plain, _plain, _quantized, _quantized, _derived, _derived, _fed)(s, shape)
    s.kernels.append(made)
    return made


def _spread(shape: Shape) -> list[float]:
    bound = round(1.5 / math.sqrt(math.sqrt(max(most(product(shape)), 1))), 2)
    return [-bound, bound]


def _plain(s: Sketch, shape: Shape) -> Value:
    return stored(s, shape, _spread(shape))


def _fed(s: Sketch, shape: Shape) -> Value:
    return s.input(shape, draw=_spread(shape))


def _quantized(s: Sketch, shape: Shape) -> Value:
    dtype = s.usually("i8", "u8")
    steps = s.weight(shape, dtype, draw=[-127, 127])
    axis = forms.any_axis(s, steps)
    if dtype == "i8" and axis < 2 and s.legacy and s.one_in(2):
        scale = s.weight([shape[axis]], draw="unit")
        arguments = f"X={steps}, Scale={scale}, ZeroPoint={scale} * 0, quant_axis={axis}"
        return s.let(f"legacy_op('dequantize_linear', dict(Y='float32'), {arguments})", shape)
    real = s.let(f"{steps}.astype('float32')")
    scales: Shape = s.usually(along(real, axis), [1], shape)
    if s.one_in(4):
        zero = s.weight(s.usually(scales, along(real, 0), [1]), dtype, draw=[0, 9])
        real = s.let(f"{real} - {zero}.astype('float32')")
    return s.either_way(real, "*", s.weight(scales, draw=[0.001, 0.01]))


def _derived(s: Sketch, shape: Shape) -> Value:
    """Weights that the model computes from others, which a converter or the plugin folds."""
    form = s.pick(["normalized", "scaled", "turned", "reshaped", "cut", "low rank", "squashed"])
    if form == "turned" and len(shape) > 1:
        return forms.swapped(s, kernel(s, [shape[1], shape[0], *shape[2:]]), 0, 1)
    if form == "reshaped":
        return s.let(f"{_plain(s, [product(shape)])}.reshape({shape})", shape)
    if form == "cut":
        return forms.sliced(s, _plain(s, [most(shape[0]) + 2, *shape[1:]]), 0, 2, None)
    base = _plain(s, shape)
    if form == "low rank" and len(shape) == 2:
        left, right = _plain(s, [shape[0], 2]), _plain(s, [2, shape[1]])
        return s.let(f"{base} + paddle.matmul({left}, {right})", shape)
    if form == "normalized":
        return s.let(f"F.normalize({base}, axis={forms.any_axis(s, base)})")
    if form == "scaled":
        return s.let(f"{base} * {s.weight(along(base, forms.any_axis(s, base)), draw='unit')}")
    return s.let(f"paddle.tanh({base})")
