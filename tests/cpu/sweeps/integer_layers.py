"""Layers between the quantizers of an 8-bit model, which the plugin runs on integers."""

import numpy as np

from cpu.sweeps.steps import ANY, chain, image, pooled, resized, standardized, tail, weighted


def on_grid(g, x, top=None):
    g.slack = 0.025  # the plugin may round once more, or to the other side
    step = float(abs(x.array).max() + 0.1) / (top or g.pick(127, 127, 90))
    low, high = np.float32(step * -128), np.float32(step * 127)
    return g.FakeQuantize(x, low, high, low, high, levels=256)


def stored(g, shape, axis):
    weights = g.weights(shape)
    others = tuple(at for at in range(len(shape)) if at != axis)
    reach = 2 * abs(weights).max(g.pick(others, None), keepdims=True)  # or AVX2 would saturate
    return g.FakeQuantize(weights, -reach, reach, -reach, reach, levels=255)


def layer(g, x):
    channels, sides = x.shape[1], x.rank - 2
    if x.rank not in (3, 4) or g.pick(0, 0, 1):
        return g.MatMul(x, stored(g, [x.shape[-1], g.pick(4, x.shape[-1])], 1))
    size, count = g.pick(1, 3), g.pick(4, channels)
    name, shape, axis = g.pick(
        *[("Convolution", [count, channels], 0)] * 2,
        ("GroupConvolution", [channels, 1, 1], 0),
        ("ConvolutionBackpropData", [channels, count], 1),
    )
    ones, pads = [1] * sides, [size // 2] * sides
    weights = stored(g, shape + [size] * sides, axis)
    return g.op(name, x, weights, strides=ones, dilations=ones, pads_begin=pads, pads_end=pads)


def after_quantizer(g):
    """The scale is moved down through whatever follows."""
    x = g.input([g.pick(1, 2), g.pick(3, 4), 4, 4], fixed=[1])
    x = on_grid(g, g.Relu(x) if g.pick(0, 1) else x)
    kinds = (*ANY, weighted, weighted, standardized)
    x = chain(g, x, (*kinds, pooled, resized), *[kinds] * g.pick(0, 1))
    return layer(g, on_grid(g, x)) if x.rank > 1 and g.pick(0, 1) else x


def after_integer_layer(g):
    x = on_grid(g, image(g, 1, 2))
    y = tail(g, layer(g, x))
    y = y + x if y.shape == x.shape and g.pick(0, 1) else y
    return on_grid(g, y) if g.pick(0, 1) else y


def two_quantizers(g):
    shape = [g.pick(1, 2), 4, 4, 4]
    x, y = (g.input(g.pick(shape, shape, [1, 4, 1, 4]), fixed=[1]) for _ in "xy")
    x, y = on_grid(g, x), on_grid(g, y, 63)  # or their product would saturate with AVX2
    z = g.pick(
        lambda: x + y, lambda: x * y, lambda: x - y, lambda: g.MatMul(x, y, transpose_b=True),
        lambda: g.Concat(x, y, axis=g.axis(x)), lambda: g.Concat(x, -y, axis=g.axis(x)),
    )()  # fmt: skip
    return layer(g, on_grid(g, z)) if g.pick(0, 1) else tail(g, z)
