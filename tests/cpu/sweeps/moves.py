"""Operations that only move elements, and the reductions that passes trade for them."""

from itertools import pairwise
from math import prod

import numpy as np

from cpu.sweeps.sketch import END
from cpu.sweeps.steps import (
    ANY,
    REDUCTIONS,
    RESHAPES,
    activated,
    chain,
    cut,
    doubled,
    gathered,
    padded,
    reduced,
    regrouped,
    reshaped,
    rolled,
    scaled,
    sliced,
    spread,
    squeezed,
    transposed,
    unsqueezed,
)


def reshapes(g):
    return chain(g, g.input(), *[(*RESHAPES, transposed, gathered)] * g.pick(2, 3))


def around_reductions(g):
    nearby = (*RESHAPES, transposed)
    return chain(
        g, g.input(), *g.pick([nearby, [reduced]], [[reduced], nearby], [nearby, [reduced], nearby])
    )


def two_reductions(g):
    kind = g.pick(*REDUCTIONS, "ReduceProd")
    x = reduced(g, g.input(g.sizes(3, 4)), kind)
    return reduced(g, x, kind) if x.rank else x


def between_transposes(g):
    return chain(g, g.input(g.sizes(3, 4)), [transposed], ANY, [transposed, reduced])


def any_moves(g):
    return chain(g, g.input(), *[ANY] * g.pick(2, 3, 4))


def slices(g):
    x = g.input([g.pick(4, 6) for _ in range(g.pick(1, 2, 3))])
    if g.pick(0, 1):
        return chain(g, x, *[[sliced, sliced, squeezed]] * g.pick(2, 3))
    axis = g.axis(x)
    edges = [0, *sorted(g.random.sample(range(1, 4), g.pick(1, 2))), g.pick(END, x.shape[axis], -1)]
    parts = [
        cut(g, x, g.pick(*[axis] * 9, 0), start - g.pick(*[0] * 9, 1), stop, g.pick(*[1] * 9, 2))
        for start, stop in pairwise(edges)
    ]
    return [activated(g, part) for part in parts] + g.pick([], [], [sliced(g, x)])


def slices_of_concat(g):
    shape = g.sizes(1, 2, 3)
    axis = g.random.randrange(-len(shape), len(shape))
    counts = [g.pick(1, 2, 3) for _ in range(g.pick(2, 3))]
    parts = [
        g.input([n if at == axis % len(shape) else size for at, size in enumerate(shape)])
        for n in counts
    ]
    whole, edges = g.Concat(*parts, axis=axis), [0, *np.cumsum(counts).tolist()]
    results = []
    for _ in range(g.pick(1, 2, 2, 3)):
        at = g.random.randrange(len(counts))
        if g.pick(0, 1):
            part = cut(g, whole, axis, edges[at], edges[at + 1], g.pick(1, 1, 1, 2))
        else:
            part = sliced(g, whole, g.pick(axis, axis, None))
        joins = g.pick(0, 0, 1)
        results.append(
            activated(
                g,
                g.Concat(part, activated(g, part) if g.pick(0, 1) else parts[0], axis=axis)
                if joins
                else part,
            )
        )
    return results


def split_and_joined(g):
    x = g.input([g.pick(1, 2, 4) for _ in range(g.pick(2, 3, 4, 4, 5))])
    axis = g.axis(x)
    count = g.pick(x.shape[axis], x.shape[axis], min(x.shape[axis], 2))
    parts = g.Split(x, axis, num_splits=count)
    other = g.pick(axis, g.axis(x))
    form = g.pick("same", "stacked", "repeated", "unstacked")
    if form == "unstacked" and count == x.shape[axis]:
        parts = [g.Unsqueeze(g.Squeeze(part, [axis]), [other]) for part in parts]
    elif form == "stacked":
        parts = [g.Unsqueeze(part, [other]) for part in parts]
    elif form == "repeated":
        parts = [part for part in parts for _ in range(2)]
    parts = g.pick(parts, parts, parts, parts[::-1], parts[:-1] or parts, parts * 2)
    return g.Concat(*parts, axis=other)


def frames(g):
    x = g.input([g.pick(1, 2), 8])
    size, hop, axis = g.pick(2, 4), g.pick(1, 2), g.pick(1, 1, -1)
    parts = [
        cut(g, x, axis, at * hop, at * hop + size, g.pick(*[1] * 6, 2))
        for at in range(g.pick(2, 3))
    ]
    shape = g.pick(
        [x.shape[0], 1, -1], [x.shape[0], 1, -1], [1, x.shape[0], -1], [x.shape[0], -1, 1]
    )
    return g.Concat(
        *[g.Reshape(part, shape, special_zero=False) for part in parts], axis=g.pick(1, 1, 0, 2)
    )


def reduced_concat(g):
    shape = g.sizes(1, 2, 3)
    parts = [g.input(g.pick(shape, shape, shape, [2, *shape[1:]])) for _ in range(g.pick(2, 2, 3))]
    axis = g.pick(0, 0, g.axis(parts[0]))
    if g.pick(0, 1):
        parts = [g.Unsqueeze(part, [axis]) for part in parts]
    whole = g.Concat(*parts, axis=axis)
    axes = g.pick([axis % whole.rank], g.axes(whole))
    return g.op(g.pick("ReduceMin", "ReduceMax"), whole, axes, keep_dims=g.pick(False, True))


def shuffles(g):
    batch, block, rest, rows, columns = (
        g.pick(1, 2),
        g.pick(2, 3),
        g.pick(1, 2),
        g.pick(2, 3),
        g.pick(2, 3),
    )
    x = g.input([batch, block * block * rest, rows, columns])
    large = [batch, rest, rows * block, columns * block]
    split, order, shape = g.pick(
        ([batch, block, block, rest, rows, columns], [0, 3, 4, 1, 5, 2], large),
        ([batch, rest, block, block, rows, columns], [0, 1, 4, 2, 5, 3], large),
        ([batch, block, block * rest, rows, columns], [0, 2, 1, 3, 4], x.shape),
        ([batch, block, block * rest, rows * columns], [0, 2, 1, 3], x.shape),
    )

    def nearly(items):
        at = g.random.randrange(len(items) - 1)
        return g.pick(*[items] * 3, [*items[:at], items[at + 1], items[at], *items[at + 2 :]])

    return reshaped(g, g.Transpose(reshaped(g, x, nearly(split)), nearly(order)), nearly(shape))


def space_to_batch(g):
    x = g.input([g.pick(1, 4), g.pick(1, 4), 4, 4])
    attrs = {"block_size": 2, "mode": g.pick("blocks_first", "depth_first")}

    def turned(y):
        if g.pick(0, 0, 1):
            return reshaped(g, y, [y.shape[1], y.shape[0], *y.shape[2:]])
        return g.Transpose(y, g.pick(*[[1, 0, 2, 3]] * 4, [1, 0, 3, 2]))

    if g.pick(0, 1):
        return turned(sliced(g, g.DepthToSpace(turned(x), **attrs)))
    widths = [0, 0, g.pick(0, 1), 1]
    fill, mode = g.pick(([0.0], "constant"), ([1.0], "constant"), ([], "reflect"))
    image = g.Pad(turned(x), widths, widths, *fill, pad_mode=mode)
    return turned(g.SpaceToDepth(image, block_size=2, mode="depth_first"))


def upsampling(g):
    x = g.input(g.sizes(4))
    batch, rows, columns, channels = x.shape
    units = g.pick(
        *[[batch, rows, 1, columns, 1, channels]] * 3, [batch, columns, 1, rows, 1, channels]
    )
    scales = [1, 1, g.pick(2, 3), 1, 2, 1]
    ones = g.pick(np.ones(scales, np.float32), np.ones(scales, np.float32), g.weights(scales))
    y = reshaped(g, x, units) * ones
    return reshaped(
        g,
        y,
        g.pick(
            [batch, rows * scales[2], columns * 2, channels],
            [batch, rows * 2, columns * scales[2], channels],
        ),
    )


def broadcasts(g):
    shape = g.sizes()
    small, like = g.input(g.narrowed(shape)), g.input(shape)
    if g.pick(0, 0, 1):
        small = g.pick(
            g.weights(small.shape), np.arange(shape[-1], dtype=np.float32), np.float32(1)
        )
    wide = g.Broadcast(small, g.pick(shape, g.ShapeOf(like)), mode=g.pick("numpy", "bidirectional"))
    other = g.pick(
        like, g.input(g.narrowed(shape)), g.input([2, *shape]), g.weights(g.narrowed(shape))
    )
    return g.pick(
        lambda: wide + other,
        lambda: other * wide,
        lambda: other - wide,
        lambda: g.Select(g.Less(wide, 0.0), other, 1.0),
        lambda: g.Select(g.Less(like, 0.0), wide, other),
        lambda: g.MatMul(wide, other, transpose_b=True),
        lambda: g.MatMul(other, wide, transpose_b=True),
    )()


def constant_choices(g):
    shape = g.sizes()
    test = np.full(g.pick(shape, g.narrowed(shape), [1, *shape]), g.pick(True, False))
    sides = [
        g.pick(g.input, g.weights)(g.pick(shape, g.narrowed(shape))),
        g.input(g.narrowed(shape)),
    ]
    return g.Select(test, *sides[:: g.pick(1, -1)])


def indexed(g):
    x = chain(g, g.input(), [sliced, transposed, unsqueezed, spread])
    axis = g.axis(x)
    size = x.shape[axis]
    places = g.numbers.integers(g.pick(0, -size), size, x.shape)
    if g.pick(0, 1):
        return g.GatherElements(x, g.pick(g.fed, np.asarray)(places), axis=axis)
    rows = g.numbers.permutation(size).reshape([-1] + [1] * (x.rank - axis % x.rank - 1))
    places = g.Broadcast(g.fed(rows), x.shape, mode="numpy")
    return g.ScatterElementsUpdate(
        x, places, g.input(x.shape), axis, reduction=g.pick("none", "sum")
    )


def sizes(g):
    x = chain(g, g.input(), ANY)
    shape = g.ShapeOf(x)
    if g.pick(0, 1):
        shape = g.Concat(shape, [g.pick(2, -3)], g.ShapeOf(g.input()), axis=0)
    count = shape.shape[0]
    picks = [g.random.randrange(-count, count or 1) for _ in range(g.pick(1, 2, 3))]
    parts = [
        g.Gather(shape, [at], 0)
        if g.pick(0, 1)
        else g.Unsqueeze(
            g.exact(g.pick("Add", "Subtract", "Maximum"), g.Gather(shape, at, 0), g.pick(0, 1, 5)),
            [0],
        )
        for at in picks
    ]
    joined = g.Concat(*parts, axis=0)
    joined = g.pick(
        joined, g.exact("Abs", joined), g.exact("Maximum", joined, g.Gather(shape, [0], 0))
    )
    return [joined, g.Broadcast(1.5, g.exact("Abs", joined), mode="numpy")][: g.pick(1, 2)]


def twins(g):
    """The same kind of operation twice on one tensor, which the plugin may compute once."""
    x, kind = g.input(), g.pick(*ANY)
    return [activated(g, kind(g, x)) for _ in range(g.pick(2, 3))]


def squeezed_arithmetic(g):
    shape = g.sizes(1, 2, 3)
    axis = g.random.randrange(len(shape) + 1)
    left = g.Unsqueeze(g.input(shape), [axis])
    small = g.narrowed(left.shape)
    right = g.pick(
        lambda: g.weights(small),
        lambda: g.weights([]),
        lambda: reshaped(g, g.input([prod(small)]), small),
    )()
    return g.Squeeze(left * right, [g.pick(axis, axis - left.rank)])


def first_of_batch(g):
    x = g.Gather(g.input([1, *g.sizes(2, 3)]), g.pick(0, 0, [0]), 0)
    x = transposed(g, x)
    return [regrouped(g, x), *g.pick([], [activated(g, x)], [regrouped(g, x)])]


def unit_axes(g):
    """Dynamic axes that hold one element, or as many as another, look alike to some passes."""
    x = g.input([g.pick(1, 1, 2, 3) for _ in range(g.pick(1, 2, 3))])
    return chain(
        g,
        x,
        *[(unsqueezed, squeezed, regrouped, spread, scaled, reduced, transposed)] * g.pick(2, 3, 4),
    )


def sized_alike(g):
    """Sizes of one tensor shape another, through arithmetic that symbols follow."""
    x, y = g.input([g.pick(1, 2, 3), 4]), g.input([g.pick(1, 2, 3), g.pick(1, 4)])
    pool = [g.Gather(g.ShapeOf(z), [at], 0) for z in (x, y) for at in (0, 1)]
    for _ in range(g.pick(1, 2, 3)):
        kind = g.pick("Add", "Subtract", "Maximum", "Minimum", "Multiply")
        pool.append(g.exact(kind, g.pick(*pool), g.pick(*pool, [1], [2])))
    first, second = (g.exact("Maximum", g.pick(*pool[-3:]), [g.pick(0, 1)]) for _ in "ab")
    joined = g.Concat(x, x * 2, axis=0)
    made = g.pick(
        lambda: g.Broadcast(1.5, g.Concat(first, second, axis=0), mode="numpy"),
        lambda: g.Range(
            *[g.Squeeze(z, [0]) for z in (first, g.exact("Add", first, second))],
            1,
            output_type="f32",
        ),
        lambda: g.Slice(joined, g.pick([0], second), first, [1], [0]),
        lambda: g.Broadcast(
            y,
            g.exact("Maximum", g.ShapeOf(g.pick(x, y)), g.pick([1, 1], [1, 4])),
            mode="bidirectional",
        ),
        lambda: g.Pad(x, [0, 0], g.Concat(first, [0], axis=0), 0.0, pad_mode="constant"),
    )()
    return [made, g.ShapeOf(made), g.exact("Add", pool[-1], g.Gather(g.ShapeOf(made), [0], 0))]


def unbound_and_joined(g):
    x = g.input(g.sizes(2, 3, 4))
    axis = g.axis(x)
    parts = [g.Squeeze(part, [axis]) for part in g.Split(x, axis, num_splits=x.shape[axis])]
    return g.Concat(*parts, axis=g.axis(parts[0]))


def broadcast_weights(g):
    count, like = g.pick(1, 3), g.input([3, 2])
    shape = g.Concat(g.Gather(g.ShapeOf(like), [0], 0), [1, 4, 4], axis=0)
    wide = g.Broadcast(g.weights(g.pick([4, 4], [1, 4, 4], [1, 4])), shape, mode="numpy")
    return g.MatMul(*[wide, g.input([count, 1, 4, 4])][:: g.pick(1, -1)])


def single_elements(g):
    """Passes meant for arithmetic on sizes also meet that on any other scalars."""
    x = g.input([4])
    parts = []
    for _ in range(g.pick(1, 2, 3)):
        item = g.Gather(x, g.pick(0, 1, 2, -1), 0)
        item = g.pick(item, item * 2, 1 - item, item + g.input([]), item * item)
        parts.append(g.pick(g.Unsqueeze(item, [0]), g.Gather(x, [g.pick(0, 1, 3)], 0)))
    return [g.Concat(*parts, axis=0), *g.pick([], [g.Sin(item)])]


def empty_axes(g):
    shape = g.sizes(1, 2, 3)
    shape[g.random.randrange(len(shape))] = 0
    x = g.input(shape)
    if g.pick(0, 1):
        small = g.pick(g.weights, g.input)([g.pick(1, size) if size else 1 for size in shape])
        x = g.Broadcast(small, g.ShapeOf(x), mode="numpy")
    steps = (unsqueezed, squeezed, transposed, scaled, scaled, doubled, padded, activated)
    return chain(g, x, *[steps] * g.pick(1, 2, 3))


def other_dtypes(g):
    x = g.exact("Multiply", g.exact("Abs", g.input()), 2.0)
    x = g.exact("Convert", x, destination_type=g.pick("i32", "i64", "u8", "boolean"))
    steps = (*RESHAPES, transposed, sliced, gathered, spread, doubled, rolled)
    x = chain(g, x, *[steps] * g.pick(1, 2))
    if x.array.dtype == bool and x.rank:
        x = chain(g, reduced(g, x, g.pick("ReduceLogicalOr", "ReduceLogicalAnd")), steps)
    return g.exact("Convert", x, destination_type="f32") if g.pick(0, 1) else x
