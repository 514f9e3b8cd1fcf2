"""Dense layers, attention and recurrent cells."""

import numpy as np

from cpu.sweeps.steps import (
    RESHAPES,
    activated,
    chain,
    image,
    multiplied,
    reshaped,
    scaled,
    tail,
    transposed,
    weighted,
)


def after_product(g):
    return tail(g, multiplied(g, g.input(g.sizes(1, 2, 3, 3, 4))))


def around_product(g):
    nearby = (*RESHAPES, transposed, transposed, weighted)
    x = g.input(g.sizes(2, 3, 4))
    if g.pick(0, 1):
        return chain(g, x, nearby, [multiplied], nearby)
    y = g.input(x.shape)
    order = g.order(x)
    y = g.MatMul(
        g.Transpose(x, order),
        g.Transpose(y, g.pick(order, g.order(y))),
        transpose_a=g.pick(False, True),
        transpose_b=g.pick(False, True),
    )
    return chain(g, y, nearby)


def flattened_product(g):
    """Leading axes are merged for a product, and parted again after it."""
    lead, rows, inner = g.sizes(2), g.pick(2, 3), g.pick(2, 3)
    x = g.input([*lead, rows, inner])
    if g.pick(0, 1):
        y = g.MatMul(reshaped(g, x, [lead[0] * lead[1] * rows, inner]), g.weights([inner, 4]))
    else:
        other = g.input([*lead[:: g.pick(1, 1, -1)], inner, 4])
        y = g.MatMul(*[reshaped(g, z, [lead[0] * lead[1], *z.shape[2:]]) for z in (x, other)])
    y = scaled(g, y) if g.pick(0, 1) else y
    front = g.Gather(g.ShapeOf(x), g.pick([0, 1, 2], [0, 1, 2], [1, 0, 2], [0, 2, 1]), 0)
    return g.Reshape(y, g.Concat(front, [4], axis=0), special_zero=False)


def low_rank(g):
    x = g.input(g.sizes(2, 3))
    size = x.shape[-1]
    main = g.MatMul(x, g.weights([size, 4]))
    return main + g.MatMul(weighted(g, g.MatMul(x, g.weights([size, 2]))), g.weights([2, 4]))


def attention(g):
    lead, rows, keys, width = (
        g.sizes(0, 1, 2, 2, 2),
        g.pick(1, 4, 4, 5),
        g.pick(4, 4, 1, 6),
        g.pick(4, 8),
    )
    shared = g.pick(lead, lead, lead, [g.pick(1, size) for size in lead], lead[1:])
    q, k = g.input([*lead, rows, width]), g.input([*shared, keys, width])
    v = g.input([*g.pick(shared, lead), keys, g.pick(width, width, 3)])
    swap = [*range(k.rank - 2), k.rank - 1, k.rank - 2]
    q = g.pick(lambda: q, lambda: q * 0.3, lambda: weighted(g, q))()
    if g.pick(0, 0, 1):
        mask = g.input(
            g.pick([rows, keys], [*lead, 1, keys], [*lead, rows, keys], [*lead, rows, 1])
        )
        return g.exact(
            "ScaledDotProductAttention",
            q,
            k * 0.5 if g.pick(0, 1) else k,
            v,
            mask,
            0.2,
            causal=False,
        )
    scores = g.pick(
        lambda: g.MatMul(q, k, transpose_b=True),
        lambda: g.MatMul(q, g.Transpose(k, swap)),
        lambda: g.MatMul(q, g.Transpose(k, swap) * 0.4),
    )()
    scores = g.pick(
        lambda: scores, lambda: scores * 0.3, lambda: scores / 3, lambda: weighted(g, scores)
    )()
    if g.pick(0, 1):
        scores = scores + g.pick(g.input, g.weights)(
            g.pick(scores.shape, g.narrowed(scores.shape), [2, *scores.shape])
        )
    mixed = g.MatMul(
        g.Softmax(scores, axis=g.pick(-1, -1, -1, scores.rank - 1, -2)),
        v,
        transpose_a=False,
        transpose_b=False,
    )
    return g.pick(mixed, mixed, transposed(g, mixed))


def recurrent_cell(g):
    x, h, c = (
        g.input([2, 3], fixed=[1]),
        g.input([2, 4], fixed=[1]),
        g.input(g.pick([2, 4], [2, 4], [1, 4], [2, 1])),
    )
    turned = g.pick(False, True)

    def dense(y, count):
        return g.MatMul(
            y, g.weights([y.shape[1], count][:: -1 if turned else 1]) / 3, transpose_b=turned
        )

    def bias(count):
        return g.weights(g.pick([count], [1, count], [1, count], [2, count], [1]))

    joined = g.Concat(*[x, h][:: g.pick(1, 1, -1)], axis=1)
    if g.pick(0, 0, 1):
        reset, keep = g.Split(g.Sigmoid(dense(joined, 8) + bias(8)), 1, num_splits=2)[
            :: g.pick(1, -1)
        ]
        new = g.Tanh(dense(g.Concat(x, reset * h, axis=1), 4) + bias(4))
        return (1 - keep) * new + keep * h
    gates = (dense(joined, 16) if g.pick(0, 1) else dense(x, 16) + dense(h, 16)) + bias(16)
    parts = g.Split(gates, 1, num_splits=4)
    enter, new, forget, leave = g.pick(parts, g.random.sample(parts, 4))
    c = g.Sigmoid(forget + 1 if g.pick(0, 1) else forget) * c + g.Sigmoid(enter) * g.Tanh(new)
    return [g.Tanh(c) * g.Sigmoid(leave), c]


def contraction(g):
    sizes = {letter: g.pick(1, 2, 3, 3) for letter in "abcde"}
    terms = [
        "".join(g.random.sample("abcde", g.pick(1, 2, 3, 3, 4))) for _ in range(g.pick(1, 2, 2, 3))
    ]
    letters = sorted(set("".join(terms)))
    result = "".join(g.random.sample(letters, g.random.randint(0, len(letters))))
    makers = [g.input, *[g.pick(g.input, g.weights) for _ in terms[1:]]]
    operands = [
        make([sizes[letter] for letter in term]) for make, term in zip(makers, terms, strict=True)
    ]
    return g.Einsum(*operands, equation=f"{','.join(terms)}->{result}")


def unfolded_product(g):
    """A product along an inner axis, as tensordot writes it."""
    x = g.input([g.pick(2, 3) for _ in range(g.pick(3, 4))])
    last, count, turned = x.rank - 1, g.pick(2, 3), g.pick(False, True)
    order = [*range(last - 1), last, last - 1] if turned else [last - 1, last, *range(last - 1)]
    y, inner = g.Transpose(x, order), x.shape[-2]
    rest = y.shape[:-1] if turned else y.shape[1:]
    flat = g.exact(
        "Reshape", y, [inner, int(np.prod(rest))][:: -1 if turned else 1], special_zero=False
    )
    y = g.MatMul(g.pick(g.input, g.weights)([count, inner]), flat, transpose_b=turned)
    y = g.exact(
        "Reshape",
        y,
        g.pick([count, *rest], g.random.sample([count, *rest], x.rank)),
        special_zero=False,
    )
    return g.Transpose(y, [*range(1, last), 0, last] if turned else np.argsort(order))


def batched_product(g):
    lead = [g.pick(1, 2, 3), g.pick(1, 2, 3)]
    sides = [g.input([*g.pick(lead, lead, lead[::-1]), 2, 2]) for _ in "ab"]
    flat = [reshaped(g, x, [lead[0] * lead[1], 2, 2]) for x in sides]
    if g.pick(0, 0, 1):
        flat[1] = g.Concat(g.input(flat[1].shape), flat[1], axis=g.pick(2, -1))
    changes = (*[lambda x: x] * 2, lambda x: x * 0.5, lambda x: g.Transpose(x, [0, 2, 1]))
    flat = [g.pick(*changes)(x) if x.shape[2] == 2 else x for x in flat]
    y = g.MatMul(*flat) * 0.3 if g.pick(0, 0, 1) else g.MatMul(*flat)
    y = y + g.input(g.pick(y.shape, g.narrowed(y.shape))) if g.pick(0, 0, 1) else y
    front = g.Gather(g.ShapeOf(g.pick(*sides)), g.pick([0, 1], [1, 0]), 0)
    front = g.pick(front, lead, [-1, lead[1]], [lead[0] * lead[1], 1])
    back = g.pick(y.shape[1:], g.Gather(g.ShapeOf(y), [1, 2], 0))
    return g.Reshape(y, g.Concat(front, back, axis=0), special_zero=False)


def heads(g):
    """Attention with its heads moved out of the last axis, or merged into the first."""
    batch, count, rows, width = g.pick(1, 2), g.pick(1, 2, 4), g.pick(1, 4, 4), g.pick(4, 8)
    orders = [g.pick(*[[0, 2, 1, 3]] * 5, [2, 0, 1, 3], [1, 0, 2, 3]) for _ in range(2)]
    q, k, v = (g.Transpose(g.input([batch, rows, count, width]), orders[0]) for _ in "qkv")
    scores = g.MatMul(q, k, transpose_b=True) * 0.2
    shape = scores.shape
    scores = scores + g.input(g.narrowed(shape)) if g.pick(0, 1) else scores
    flat = g.pick(
        None, [shape[0] * shape[1], *shape[2:]], [-1, shape[-1]], [*shape[:2], -1], [-1, 2]
    )
    if flat:
        scores = g.exact("Reshape", scores, flat, special_zero=False)
    shares = g.Softmax(scores, axis=g.pick(-1, -1, -1, 1))
    shares = g.exact("Reshape", shares, shape, special_zero=False) if flat else shares
    shares = scaled(g, shares) if g.pick(0, 0, 0, 1) else shares
    return g.Transpose(g.MatMul(shares, v), orders[1])


def perceptron(g):
    x = g.input(g.sizes(2, 3))
    for _ in range(g.pick(2, 3)):
        x = g.MatMul(x, g.weights([x.shape[-1], g.pick(1, 4, 8)]) / 2)
        x = g.pick(weighted, activated, lambda g, x: g.Swish(x) * g.input(x.shape))(g, x)
    return x


def narrow_weights(g):
    """Weights that are stored as f16 stay unfolded, and so meet other passes."""
    x = image(g, 1, 2)

    def stored(shape):
        return g.exact("Convert", g.weights(shape).astype(np.float16), destination_type="f32")

    size = x.shape[-1]
    y = g.pick(
        lambda: g.MatMul(x, stored([size, 4])),
        lambda: g.MatMul(stored([4, x.shape[-2]]), x),
        lambda: g.MatMul(x, transposed(g, stored([size, size]))),
        lambda: g.MatMul(x, weighted(g, stored([size, 4]))),
        lambda: g.Gather(
            weighted(g, stored([5, 4])), g.fed(np.array([[1, 4], [0, -1]])), g.pick(0, 0, -2)
        ),
    )()
    return tail(g, y + stored(g.narrowed(y.shape)) if g.pick(0, 1) else y)


def unrolled_cells(g):
    """Written-out LSTM cells are fused, and then several of them into one sequence."""
    h, c = g.input([2, 4], fixed=[1]), g.input([2, 4], fixed=[1])
    shapes, results = ([3, 16], [4, 16], [16]), []
    weights = [g.exact("Divide", g.weights(shape), 3.0) for shape in shapes]
    for _ in range(g.pick(2, 3)):
        weights = [
            g.weights(shape) if g.pick(*[0] * 9, 1) else old
            for shape, old in zip(shapes, weights, strict=True)
        ]
        gates = (
            g.MatMul(g.input([2, 3], fixed=[1]), weights[0]) + g.MatMul(h, weights[1]) + weights[2]
        )
        enter, forget, new, leave = g.Split(gates, 1, num_splits=4)
        old = c if g.pick(*[1] * 7, 0) else g.pick(h, c * 0.5, g.input([2, 4]))
        c = g.Sigmoid(forget) * old + g.Sigmoid(enter) * g.Tanh(new)
        h = g.Tanh(c) * g.Sigmoid(leave)
        results += [h, c]
    return [h, *g.random.sample(results, g.pick(0, 1, 2))]


def sequence(g):
    batch, steps, width = g.pick(1, 2, 3), g.pick(1, 3, 3), g.pick(3, 4)
    name, gates = g.pick(("LSTMSequence", 4), ("GRUSequence", 3), ("RNNSequence", 1))
    direction = g.pick("forward", "reverse", "bidirectional")
    count = 1 + (direction == "bidirectional")
    order = g.pick([0, 1, 2], [1, 0, 2], [1, 0, 2], [2, 0, 1], [0, 2, 1])
    x = g.Transpose(
        g.input(
            np.array([batch, steps, width])[np.argsort(order)].tolist(), fixed=[order[0], order[2]]
        ),
        order,
    )
    states = [g.weights([batch, count, 3]) for _ in range(1 + (gates == 4))]
    weights = [g.weights([count, gates * 3, *last]) / 2 for last in ([width], [3], [])]
    lengths = g.Broadcast(g.Gather(g.ShapeOf(x), 1, 0), [batch], mode="numpy")
    y, last, *_ = g.op(
        name,
        x,
        *states,
        lengths,
        *weights,
        hidden_size=3,
        direction=direction,
        activations=["sigmoid", "tanh", "tanh"][-1 if gates == 1 else 0 :][: gates - 1 or 1],
    )
    y = g.pick(
        lambda: g.Transpose(y, [2, 1, 0, 3]),
        lambda: g.Transpose(y, [2, 0, 1, 3]),
        lambda: transposed(g, y),
        lambda: y,
    )()
    return [chain(g, y, *[(*RESHAPES, transposed)] * g.pick(0, 1, 2)), *g.pick([], [last])]
