"""Convolutions, pooling and resizing, with what the plugin fuses before and after them."""

import numpy as np

from cpu.sweeps.steps import (
    ANY,
    activated,
    batch_normed,
    chain,
    convolved,
    doubled,
    gathered,
    image,
    normalized,
    pooled,
    quantized,
    reduced,
    regrouped,
    resized,
    rolled,
    scaled,
    sliced,
    standardized,
    summed_up,
    tail,
    transposed,
    weighted,
)


def after_convolution(g):
    return tail(g, convolved(g, image(g)))


def after_other_layers(g):
    layer = g.pick(pooled, resized, standardized, reduced, batch_normed, normalized, gathered)
    x = image(g, 2, 3) if layer is reduced else image(g)  # the builder avoids those at rank 3
    return tail(g, layer(g, convolved(g, x, plain=True) if g.pick(0, 0, 1) else x))


def after_padding(g):
    x = image(g, 1, 2, 2)
    before, after = (
        [g.pick(*[0] * 9, 1), 0] + [g.pick(0, 1, 1, 2, -(n > 2)) for n in x.shape[2:]] for _ in "ab"
    )
    fill, mode = g.pick(
        *[([0.0], "constant")] * 4, ([1.0], "constant"), ([1e-3], "constant"), ([], "edge")
    )
    return g.pick(convolved, pooled)(g, g.Pad(x, before, after, *fill, pad_mode=mode))


def residual(g):
    x = image(g, 1, 2, 2)
    y = convolved(g, x, x.shape[1], plain=True)
    other = g.pick(
        lambda: x,
        lambda: convolved(g, x, x.shape[1], plain=True),
        lambda: activated(g, x),
        lambda: g.input(g.narrowed(x.shape)),
        lambda: g.input([2, *x.shape[1:]]),
        lambda: g.ReduceMean(y, [*range(2, y.rank)], keep_dims=True),
    )()
    total = g.pick(lambda: y, lambda: tail(g, y))() + other
    return [
        g.pick(lambda: total, lambda: tail(g, total))(),
        *g.pick([], [activated(g, other)], [other]),
    ]


def parallel_convolutions(g):
    x = g.input([g.pick(1, 2), 4, 4, 4], fixed=[1])
    axis = g.pick(1, 1, 1, 2)
    parts = (
        g.Split(x, axis, num_splits=2)
        if g.pick(0, 1)
        else g.VariadicSplit(x, axis, g.pick([2, 2], [1, 3]))
    )
    results = []
    for part in parts[:: g.pick(1, 1, -1)]:
        width = g.pick(1, 1, 1, 2)
        attrs = {
            "strides": [1, 1],
            "dilations": [width] * 2,
            "pads_begin": [width] * 2,
            "pads_end": [width] * 2,
        }
        results.append(
            g.Convolution(part, g.weights([g.pick(2, 2, 2, 3), part.shape[1], 3, 3]), **attrs)
        )
    return g.Concat(*results, axis=g.pick(1, 1, 1, 0, 2))


def in_place(g):
    """Concat, Split and Reshape share memory with their neighbours, in the layout of those."""
    pool = [image(g, 2)]
    for _ in range(g.pick(3, 4, 5)):
        x = g.pick(pool[-1], *pool)
        axis = g.pick(0, 1, 1)
        mates = [
            y
            for y in pool
            if np.delete(y.shape, axis).tolist() == np.delete(x.shape, axis).tolist()
        ]
        step = g.pick("convolve", "join", "join", "split", "activate", "add", "turn")
        if step == "split" and x.shape[axis] % 2 == 0:
            pool += g.Split(x, axis, num_splits=2)
        elif step == "join":
            pool.append(g.Concat(x, g.pick(*mates), axis=axis))
        elif step == "add":
            pool.append(
                convolved(g, x, x.shape[1], plain=True)
                + g.pick(*[y for y in pool if y.shape == x.shape])
            )
        elif step == "turn":
            pool.append(g.pick(transposed, sliced)(g, x))
        else:
            pool.append(activated(g, x) if step == "activate" else convolved(g, x, plain=True))
    return [pool[-1], g.pick(*pool), g.pick(*pool)]


def around_resizing(g):
    x = image(g, 2)
    mode = g.pick("nearest", "linear_onnx")
    x = chain(g, x, *g.pick([], [[transposed]], [[sliced]], [[sliced], [transposed]]))
    x = resized(g, x, mode)
    return g.pick(lambda: resized(g, x, mode), lambda: transposed(g, x), lambda: sliced(g, x))()


def around_quantizer(g):
    nearby = (weighted, weighted, activated, transposed, regrouped, doubled, quantized)
    return chain(g, g.input(), nearby, [quantized], nearby)


def reversed_channels(g):
    x = g.input([3, 3, 3, 3], fixed=[1])
    axis = g.pick(1, 1, 1, 0, 3)
    if g.pick(0, 1):
        x = g.Gather(x, g.pick([2, 1, 0], [2, 1, 0], [1, 2, 0]), axis)
    else:
        x = g.Concat(*g.Split(x, axis, num_splits=3)[::-1], axis=axis)
    return convolved(g, chain(g, x, *[(weighted, transposed, scaled)] * g.pick(0, 1, 2)))


def through_pooling(g):
    x = pooled(g, convolved(g, image(g, 2), plain=True))
    return chain(g, x, [activated, activated, weighted], [activated, weighted])


def layouts(g):
    """A convolution may leave its result in another order of memory, and wants it so again."""
    x = convolved(g, image(g), plain=True)
    x = chain(g, x, *[(*ANY, transposed, transposed, rolled, summed_up)] * g.pick(1, 2))
    return convolved(g, x, plain=True) if x.rank in (3, 4, 5) and g.pick(0, 1) else x


def kernels_in_other_layouts(g):
    """Each has code of its own for channels that come last, or in blocks."""
    x = convolved(
        g, g.input([g.pick(1, 2), 4, 4, g.pick(4, 6)], fixed=[1]), g.pick(4, 16, 20), True
    )
    axis, widths = g.axis(x), [0, g.pick(0, 0, 1), 1, g.pick(0, 2)]
    order = {"mode": g.pick("max", "min"), "sort": "value", "index_element_type": "i32"}
    x = g.pick(
        lambda: g.DepthToSpace(x, block_size=2, mode="depth_first"),
        lambda: g.SpaceToDepth(x, block_size=2, mode="depth_first"),
        lambda: g.ShuffleChannels(x, axis=1, group=2),
        lambda: g.Pad(x, widths, widths, pad_mode=g.pick("reflect", "edge")),
        lambda: g.TopK(x, min(2, x.shape[axis]), axis=axis, **order)[0],
        lambda: g.Tile(x, [g.pick(1, 2) for _ in x.shape]),
        lambda: g.PRelu(x, g.weights([x.shape[1], 1, 1])),
        lambda: x / g.Sqrt(g.ReduceSum(x**2, g.pick([1], [1, 2, 3]), keep_dims=True) + 0.1),
        lambda: x * g.Sigmoid(g.ReduceMean(x, g.pick([1], [2, 3]), keep_dims=True)),
    )()
    return g.pick(tail, convolved, activated)(g, x)


def computed_filters(g):
    x = image(g, 1, 2)
    sides, size = x.rank - 2, g.pick(1, 3)
    shape = [g.pick(1, 4), x.shape[1], *[size] * sides]
    filters = g.input(shape, fixed=range(len(shape)))
    ones, pads = [1] * sides, [size // 2] * sides
    x = weighted(g, x) if g.pick(0, 0, 1) else x
    y = g.Convolution(x, filters, strides=ones, dilations=ones, pads_begin=pads, pads_end=pads)
    return tail(g, y)
