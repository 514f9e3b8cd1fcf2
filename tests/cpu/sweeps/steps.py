"""The steps of which patterns are made. Each draws its own axes and constants."""

from math import prod

import numpy as np

from cpu.sweeps.sketch import END

REDUCTIONS = ("ReduceMean", "ReduceSum", "ReduceMax", "ReduceMin", "ReduceL2", "ReduceL1")


def cut(g, x, axis, start, stop, step=1):
    return g.Slice(x, [start], [stop], [step], [axis])


def reshaped(g, x, shape):
    """Reshape by a pattern that may copy sizes, leave one open, or read them at run time."""
    pattern = list(shape)
    for at, size in enumerate(shape[: x.rank]):
        if size == x.shape[at] and g.pick(0, 1):
            pattern[at] = 0
    if pattern and g.pick(0, 1):
        pattern[g.random.randrange(len(pattern))] = -1
    if pattern and g.pick(0, 0, 1):
        places = [[at for at in range(x.rank) if x.shape[at] == size] for size in pattern]
        sizes = g.ShapeOf(x)
        parts = [
            g.Gather(sizes, [g.pick(*at)], 0) if at else [size]
            for at, size in zip(places, pattern, strict=True)
        ]
        pattern = g.Concat(*parts, axis=0)
    return g.exact("Reshape", x, pattern, special_zero=True)


def regrouped(g, x):
    shape, at = x.shape, g.random.randrange(x.rank + 1)
    options = [[*shape[:at], 1, *shape[at:]], [prod(shape[:at]), prod(shape[at:])]]
    options += [[*shape[:at], prod(shape[at : at + 2]), *shape[at + 2 :]], [prod(shape)]]
    options += [g.random.sample(shape, x.rank), [size for size in shape if size != 1]]
    if at < x.rank and shape[at] % 2 == 0:
        parts = g.pick([], [1]) + g.random.sample([2, shape[at] // 2], 2) + g.pick([], [1])
        options += [[*shape[:at], *parts, *shape[at + 1 :]]] * 4
    return reshaped(g, x, g.pick(*options))


def unsqueezed(g, x):
    count = g.pick(1, 1, 2)
    axes = sorted(g.random.sample(range(x.rank + count), count))
    return g.Unsqueeze(x, g.pick(axes, axes, [at - x.rank - count for at in axes]))


def squeezed(g, x):
    units = [at for at in range(x.rank) if x.shape[at] == 1]
    return g.Squeeze(x, g.pick(units, [g.pick(*units)])) if units else unsqueezed(g, x)


def transposed(g, x):
    return g.Transpose(x, g.order(x))


def reduced(g, x, kind=None):
    return g.op(kind or g.pick(*REDUCTIONS), x, g.axes(x), keep_dims=g.pick(True, False))


def sliced(g, x, axis=None):
    axis = g.axis(x) if axis is None else axis
    size = x.shape[axis]
    start = g.pick(0, g.random.randrange(size))
    stop = g.pick(END, g.random.randint(start + 1, size))
    start -= g.pick(0, 0, size)
    stop -= g.pick(0, size) if stop < size else 0
    if g.pick(*[0] * 6, 1):
        return cut(g, x, axis, g.pick(-1, start), -END - 1, g.pick(-1, -2))
    return cut(g, x, axis, start, stop, g.pick(1, 1, 1, 2))


def gathered(g, x):
    axis = g.axis(x)
    size = x.shape[axis]
    one = g.random.randrange(-size, size)
    return g.Gather(
        x, g.pick(one, 0, [one], [0, 0], [[one]], [*range(size)], [[*range(size)]]), axis
    )


def scaled(g, x):
    shape = g.pick([], g.narrowed(x.shape))
    other = g.input(shape) if g.pick(0, 0, 1) else g.weights(shape)
    return g.op(g.pick("Add", "Multiply", "Subtract", "Maximum"), x, other)


def spread(g, x):
    shape = [g.pick(1, 3) if size == 1 else size for size in x.shape]
    shape = g.pick([], [], [1], [2]) + shape
    target = g.ShapeOf(g.input(shape)) if g.pick(0, 1) else shape
    return g.Broadcast(x, target, mode="numpy")


def padded(g, x):
    widths = [[g.pick(0, 0, 1) for _ in x.shape] for _ in "ab"]
    return g.Pad(x, *widths, g.pick(0.0, 1.5), pad_mode="constant")


def doubled(g, x):
    return g.Concat(*[x] * g.pick(2, 3), axis=g.axis(x))


def activated(g, x):
    return g.pick(
        g.Relu, g.Tanh, g.Abs, g.Swish, g.HSwish, g.Mish, lambda x: g.Clamp(x, min=-1.0, max=1.0)
    )(x)


def normalized(g, x):
    return g.op(g.pick("Softmax", "LogSoftmax"), x, axis=g.axis(x))


def rolled(g, x):
    return g.Roll(x, [g.pick(1, -1, 2)], [g.axis(x)])


def summed_up(g, x):
    return g.CumSum(x, g.axis(x), exclusive=False, reverse=False)


def chain(g, x, *stages):
    for stage in stages:
        x = g.pick(*stage)(g, x) if x.rank else unsqueezed(g, x)
    return x


RESHAPES = (regrouped, unsqueezed, squeezed)


ANY = (
    *RESHAPES,
    transposed,
    reduced,
    sliced,
    gathered,
    scaled,
    spread,
    padded,
    doubled,
    activated,
    normalized,
)


def mvn(g, x, axes):
    return g.MVN(x, axes, normalize_variance=True, eps=g.pick(1e-2, 0.3), eps_mode="inside_sqrt")


def image(g, *ranks):
    sides = [g.pick(1, 3, 4, 4, 8) for _ in range(g.pick(*ranks or (1, 2, 2, 2, 3)))]
    return g.input([g.pick(1, 2, 4), g.pick(1, 3, 4, 4, 8, 16, 20), *sides], fixed=[1])


def convolved(g, x, count=None, plain=False):
    channels, sides = x.shape[1], x.rank - 2
    count, size = count or g.pick(channels, 1, 4, 16), g.pick(1, 3)
    pads = [size // 2 if plain else g.pick(0, 1)] * sides
    attrs = {"strides": [1 if plain else g.pick(1, 1, 2)] * sides, "dilations": [1] * sides}
    attrs |= {"pads_begin": pads, "pads_end": pads}
    name, shape = g.pick(
        *[("Convolution", [count, channels])] * 2,
        ("ConvolutionBackpropData", [channels, count]),
        *[
            ("GroupConvolution", [channels, 1, 1]),
            ("GroupConvolutionBackpropData", [channels, 1, 1]),
        ]
        * (count == channels),
    )
    return g.op(name, x, g.weights(shape + [size] * sides) / size, **attrs)


def pooled(g, x):
    sides = x.rank - 2
    pads = [g.pick(0, 0, 1)] * sides
    attrs = {"kernel": [g.pick(2, 3)] * sides, "strides": [g.pick(1, 2)] * sides}
    attrs |= {"pads_begin": pads, "pads_end": g.pick(pads, [1] * sides), "rounding_type": "floor"}
    if g.pick(0, 1):
        return g.MaxPool(x, **attrs)
    return g.AvgPool(x, **attrs, **{"exclude-pad": g.pick(True, False)})


def resized(g, x, mode=None):
    axes = [*range(2, x.rank)]
    factors = [g.pick(2.0, 2.0, 1.5, 0.5) if x.shape[at] > 1 else 2.0 for at in axes]
    by = g.pick("scales", "sizes")
    sizes = [int(x.shape[at] * factor) for at, factor in zip(axes, factors, strict=True)]
    return g.Interpolate(
        x,
        factors if by == "scales" else sizes,
        axes,
        shape_calculation_mode=by,
        mode=mode or g.pick("nearest", "linear_onnx"),
        nearest_mode="floor",
        coordinate_transformation_mode=g.pick("asymmetric", "half_pixel"),
    )


def multiplied(g, x):
    inner, count = x.shape[-1], g.pick(1, 3, 4, x.shape[-1], 16)
    turned = g.pick(False, True)
    shape = [count, inner] if turned else [inner, count]
    shape = g.pick(shape, shape, shape, [1, *shape], [*x.shape[:-2], *shape], [inner])
    return g.MatMul(x, g.pick(g.weights, g.weights, g.input)(shape), transpose_b=turned)


def standardized(g, x):
    return mvn(g, x, [*range(g.pick(1, 2, x.rank - 1), x.rank)] or [x.rank - 1])


def batch_normed(g, x):
    scale, shift, mean, variance = g.weights([4, x.shape[1]])
    return g.BatchNormInference(x, scale, shift, mean, abs(variance), epsilon=0.1)


def weighted(g, x):
    weights = g.weights(g.pick([], *[g.narrowed(x.shape)] * 4))
    return g.pick(
        lambda: x + weights,
        lambda: x * weights,
        lambda: x - weights,
        lambda: weights - x,
        lambda: x / (abs(weights) + 1),
        lambda: g.Maximum(x, weights),
        lambda: x * weights + g.weights(g.narrowed(x.shape)),
    )()


def quantized(g, x):
    """The steps are tiny, or their rounding would hide a fault."""
    reach = np.float32(g.pick(1, 2, 4))
    return g.FakeQuantize(x, -reach, reach, -reach, reach, levels=65536 * 4)


def tail(g, x):
    return chain(g, x, *[(weighted, weighted, weighted, activated, scaled)] * g.pick(1, 1, 2, 3))
