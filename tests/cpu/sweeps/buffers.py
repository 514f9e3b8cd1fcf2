"""Views, joins and scatters share memory with their neighbours, in the layouts of those."""

from contextlib import suppress
from functools import partial

import numpy as np

from cpu.sweeps.sketch import Unfit
from cpu.sweeps.steps import (
    activated,
    chain,
    convolved,
    cut,
    gathered,
    normalized,
    padded,
    pooled,
    reduced,
    regrouped,
    resized,
    rolled,
    squeezed,
    standardized,
    summed_up,
    transposed,
    unsqueezed,
    weighted,
)


def forks(g):
    """Few tensors have many readers."""
    return _forked(g, _IN_PLACE)


def forks_of_few_kinds(g):
    """With few kinds of step in a graph, each meets the others often."""
    return _forked(g, g.random.sample(_IN_PLACE, 3) + g.random.sample(_OTHERS, 3))


def _forked(g, steps):
    sizes = [g.pick(1, 1, 1, 2), *(g.pick(1, 2, 4, 4, 16) for _ in range(g.pick(2, 3, 3)))]
    pool, read = [g.input(sizes, fixed=[1, len(sizes) - 1])], []
    for _ in range(g.pick(3, 4, 5, 6)):
        read.append(x := g.pick(pool[-1], *pool[1:], *read[1:]))
        for _ in range(g.pick(1, 1, 2)):
            try:
                pool.append(x := _taken(g, g.pick(*steps), x))
            except Unfit:
                break
            read.append(pool[-2] if len(pool) > 2 else x)
    ends = [x for x in pool[1:] if not x.port.get_target_inputs()]
    return [*ends, *g.pick([], [], [g.pick(*pool)])]


def one_channel(g):
    """One channel, or one pixel, has the same memory in each layout, which kernels confuse."""
    sides = [g.pick(1, 3, 4) for _ in range(g.pick(1, 2, 2, 2, 3))]
    shape = g.pick([1, *sides], [1, *sides], [g.pick(4, 16), *[1] * len(sides)])
    x = g.input([g.pick(1, 2), *shape], fixed=[1])
    same = partial(convolved, count=shape[0], plain=True)
    heads = (same, same, pooled, resized, normalized, _dense, standardized, _repeated, activated)
    x = chain(g, x, *[heads] * g.pick(1, 1, 2))
    steps = (*heads, *[_repeated] * 3, padded, _shortened, gathered, transposed, rolled, summed_up)
    steps += (_layer, _with_channels_last, _scattered, _split, _joined, reduced)
    results = []
    for _ in range(g.pick(1, 2, 2, 3)):
        with suppress(Unfit):
            y = g.pick(*steps)(g, x)
            results.append(_layer(g, y) if y.rank > 2 and g.pick(0, 0, 1) else y)
    return results


def _repeated(g, x):
    axis = g.pick(1, g.axis(x)) % x.rank
    counts = [1 + (at == axis) for at in range(x.rank)]
    if x.shape[axis] == 1 and g.pick(0, 1):
        return g.Broadcast(x, counts, mode="bidirectional")
    return g.Tile(x, counts) if g.pick(0, 1) else g.Concat(x, x, axis=axis)


def _taken(g, step, x):
    if not 0 < x.rank < 6 or x.array.size > 20_000:
        raise Unfit("no step takes it")
    return step(g, x)


def _layer(g, x):
    if not 2 < x.rank < 6 or x.port.get_partial_shape()[1].is_dynamic:
        raise Unfit("it is no image with a fixed number of channels")
    return g.pick(*[partial(convolved, plain=True)] * 4, pooled, resized)(g, x)


def _with_channels_first(g, x):
    return _layer(g, g.Transpose(x, [0, x.rank - 1, *range(1, x.rank - 1)]))


def _with_channels_last(g, x):
    return g.Transpose(x, [0, *range(2, x.rank), 1])


def _dense(g, x):
    return g.exact("MatMul", x, g.weights([x.shape[-1]] * 2) / 2)


def _shortened(g, x):
    """The builder mends negative bounds on a dynamic axis, so there are none."""
    axis = g.axis(x)
    start = g.random.randrange(x.shape[axis])
    return cut(g, x, axis, start, g.random.randint(start + 1, x.shape[axis]))


def _split(g, x):
    axis = g.pick(0, 1 % x.rank, g.axis(x))
    return g.pick(*g.Split(x, axis, num_splits=2))


def _scattered(g, x):
    return g.ScatterUpdate(x, [0], g.weights([1, *x.shape[1:]]), 0)


def _joined(g, x):
    axis = g.pick(0, 1 % x.rank, 1 % x.rank, g.axis(x))
    others = np.delete(x.shape, axis).tolist()
    mates = [
        y for y in _alike(g, x) if y.rank == x.rank and np.delete(y.shape, axis).tolist() == others
    ]
    mate = g.pick(*mates) if g.pick(0, 1) else g.exact("Cos", x)
    return g.Concat(*g.pick([x, mate], [mate, x]), axis=axis)


def _alike(g, x):
    return [y for y in g.values if y.array.dtype == x.array.dtype]


def _mate(g, x):
    """Pick a tensor that broadcasts to this one."""
    pairs = ((y, zip(y.shape[::-1], x.shape[::-1], strict=False)) for y in _alike(g, x))
    return g.pick(
        *[y for y, sizes in pairs if y.rank <= x.rank and all(n in (1, m) for n, m in sizes)]
    )


def _summed(g, x):
    return g.exact(
        g.pick("Add", "Add", "Multiply", "Subtract"), *g.random.sample([x, _mate(g, x)], 2)
    )


def _chosen(g, x):
    return g.Select(g.Greater(_mate(g, x), 0.123), x, _mate(g, x))


def _gram(g, x):
    mate = g.pick(*[y for y in _alike(g, x) if y.shape == x.shape])
    turned = g.pick(True, False)
    return g.exact("MatMul", x, mate, transpose_a=turned, transpose_b=not turned)


def _attended(g, x):
    mate = g.pick(*[y for y in _alike(g, x) if y.shape == x.shape])
    scores = g.exact("MatMul", g.exact("Tanh", x), mate, transpose_b=True)
    return g.exact("MatMul", g.Softmax(scores, axis=-1), mate)


_IN_PLACE = (
    *(activated, regrouped, squeezed, transposed, _shortened, gathered, _split, _scattered, _dense),
    *(_joined, _joined, _joined, _summed, _layer, _layer),
    *(_with_channels_first, _with_channels_first, _with_channels_last),
)
_OTHERS = (
    *(normalized, padded, reduced, rolled, standardized, unsqueezed, weighted, transposed),
    *(regrouped, _attended, _chosen, _gram, _repeated, _summed, _layer),
)
