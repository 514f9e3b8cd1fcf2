"""Activations and normalizations as networks write them out."""

from math import pi, sqrt

import numpy as np

from cpu.sweeps.steps import mvn


def softplus(g):
    x = g.input()
    soft = g.pick(lambda: g.Log(g.Exp(x) + 1), lambda: g.SoftPlus(x))()
    return x * g.Tanh(soft) if g.pick(0, 1) else soft


def swish(g):
    x = g.input()
    return g.pick(
        lambda: x * g.Sigmoid(x),
        lambda: x * g.Sigmoid(x * 1.7),
        lambda: x / (g.Exp(-x) + 1),
        lambda: x / (g.Exp(-(x * 1.7)) + 1),
    )()


def hard_sigmoid(g):
    x = g.input()
    low, high = g.pick((0.0, 6.0), (0.0, 6.0), (0.0, 5.0), (-1.0, 6.0), (0.0, 6.05))
    gate = g.pick(
        lambda: g.Minimum(g.Relu(x + 3), 6),
        lambda: g.Minimum(g.Maximum(x + 3, 0), 6),
        lambda: g.Clamp(x + 3, min=low, max=high),
    )()
    sixth = g.pick(lambda y: y / 6, lambda y: y * (1 / 6), lambda y: y)
    return g.pick(
        lambda: sixth(gate), lambda: sixth(x * gate), lambda: x * sixth(gate),
        lambda: x * g.HSigmoid(x),
    )()  # fmt: skip


def gelu(g):
    x = g.input()
    gate = (
        1
        + g.pick(
            lambda: g.Erf(x / sqrt(2)),
            lambda: g.Erf(x * sqrt(0.5)),
            lambda: g.Tanh((x + x**3 * 0.044715) * sqrt(2 / pi)),
            lambda: g.Tanh((x + x * x * x * 0.044715) * sqrt(2 / pi)),
            lambda: g.Tanh(x * sqrt(2 / pi) * (x * 0.044715 * x + 1)),
        )()
    )
    return g.pick(
        lambda: x * 0.5 * gate, lambda: x * gate * 0.5, lambda: x * (gate * 0.5),
        lambda: x * (g.Erf(x * sqrt(0.5)) * 0.5 + 0.5),
    )()  # fmt: skip


def leaky_relu(g):
    x = g.input()
    return g.Maximum(x, x * g.pick(0.1, 0.1, 1.5, -0.5, -2, 1))


def bounds(g):
    x = g.input()
    if g.pick(0, 0, 1):
        x = g.Convert(x * 3, destination_type=g.pick("i32", "i64"))
    for _ in range(g.pick(2, 2, 3)):
        low, high = sorted([g.pick(-2.0, 0.0, 1.0, 3.0) for _ in range(2)])
        kind = g.pick("Maximum", "Minimum", "Maximum", "Minimum", "Relu", "Clamp")
        if kind in ("Relu", "Clamp"):
            x = g.Relu(x) if kind == "Relu" else g.Clamp(x, min=low, max=high)
        else:
            x = g.op(kind, x, g.pick(low, high))
    return x


def l2_norm(g):
    x = g.input()
    axes, small = g.pick([1], g.axes(x)), g.pick(1e-6, 0.5, 9.0)
    bounded = g.pick(lambda y: y + small, lambda y: g.Maximum(y, small))
    if g.pick(0, 0, 1):
        return x / bounded(g.ReduceL2(x, axes, keep_dims=True))
    total = bounded(g.ReduceSum(x**2, axes, keep_dims=True))
    return g.pick(lambda: x / g.Sqrt(total), lambda: x * total**-0.5, lambda: x / total**0.5)()


def softmax(g):
    x = g.input([g.pick(3, 4)] * g.pick(2, 3, 4) if g.pick(0, 1) else None)
    axes = g.pick([g.axis(x)], [g.axis(x)], g.axes(x))
    if g.pick(0, 1):
        x = x - g.ReduceMax(x, g.pick(axes, axes, g.axes(x)), keep_dims=True)
    grown = g.Exp(x)
    total = g.ReduceSum(grown, axes, keep_dims=g.pick(True, True, False))
    return g.pick(lambda: grown / total, lambda: g.Log(grown / total), lambda: x - g.Log(total))()


def layer_norm(g):
    x = g.input([g.pick(3, 4)] * g.pick(2, 3, 4) if g.pick(0, 1) else g.sizes(1, 2, 3, 4, 5))
    axes, small = g.axes(x), g.pick(1e-5, 0.3)

    def mean(y):
        return g.ReduceMean(y, g.axes(x) if g.pick(*[0] * 9, 1) else axes, keep_dims=True)

    center = mean(x)
    spread = x - center
    variance = mean(g.pick(lambda: spread, lambda: x - center, lambda: x - mean(x))() ** 2)
    if g.pick(0, 0, 1):
        factor = (variance + small) ** -0.5 * 1.5
        return x * factor + (0.7 - center * factor)
    root = g.pick(g.Sqrt, lambda y: y**0.5)
    width = g.pick(lambda: root(variance + small), lambda: root(variance) + small)()
    return spread / width if g.pick(0, 1) else spread * width**-1


def group_norm(g):
    groups, size = g.pick(1, 2, 4), g.pick(1, 2, 4)
    x = g.input([g.pick(1, 2), groups * size, *g.sizes(0, 1, 2, 2, 2)], fixed=[1])
    pattern = g.pick([0, groups, -1], [0, groups, -1], [1, groups, -1], [0, groups, size, -1])
    y = g.Reshape(x, pattern, special_zero=True)
    y = mvn(
        g, y, g.pick([*range(2, y.rank)], [*range(2, y.rank)], [y.rank - 1], [*range(1, y.rank)])
    )
    if g.pick(0, 0, 1):
        y = y * g.weights([groups, 1]) + g.weights([groups, 1])
    shape = g.pick(x.shape, g.ShapeOf(x), [*x.shape[:2], *x.shape[:1:-1]])
    y = g.Reshape(y, shape, special_zero=False)
    channels = [groups * size] + [1] * (x.rank - 2)
    scale, shift = (g.weights(g.pick(channels, channels, g.narrowed(y.shape))) for _ in "ab")
    return y * scale + shift


def arithmetic(g):
    x = g.input(positive=g.pick(False, True))
    y = g.input(g.pick(x.shape, g.narrowed(x.shape)), positive=True)
    for _ in range(g.pick(1, 2, 3)):
        x = g.pick(
            lambda x: x * y**-1, lambda x: x / y, lambda x: x + -y, lambda x: x + y * -1,
            lambda x: x ** g.pick(2, 0.5, -1, 1, 3, -0.5, 0, -2), lambda x: 2 / x, lambda x: 1 - x,
            lambda x: x * g.pick(1, 0, -1, 2), lambda x: x + g.pick(0, 1), lambda x: x / 1,
            lambda x: x - 0, lambda x: x * y + y, lambda x: x * x, lambda x: (x - y) ** 2,
            lambda x: x / g.Sqrt(y), g.Sqrt, g.Abs, g.Negative,
        )(x)  # fmt: skip
    return x


def casts(g):
    x = g.input()
    x = g.exact("Multiply", g.exact("Abs", x), g.pick(0.3, 3.0, 20.0))
    for _ in range(g.pick(1, 2, 3)):
        kind = g.pick("f32", "i32", "i64", "u8", "boolean", "f64")
        x = g.exact("Convert", x, destination_type=kind)
        if kind != "boolean" and g.pick(0, 1):
            x = g.pick(lambda x: g.Transpose(x, g.order(x)), lambda x: g.exact("Maximum", x, x))(x)
    last = g.pick(g.NonZero, lambda x: g.Convert(x, destination_type="f32") * 0.5, lambda x: x)
    return last(x)


def gated_unit(g):
    x = g.input([*g.sizes(1, 2), 4, 4])
    axis = g.pick(-1, -1, x.rank - 1, -2)
    halves = g.VariadicSplit(x, axis, g.pick([2, 2], [2, -1], [1, 3]))[:: g.pick(1, -1)]
    return g.pick(g.Swish, g.Sigmoid)(halves[0]) * halves[1]


def mixed_types(g):
    """Element-wise nodes of several dtypes, which the plugin fuses into one kernel."""
    shape = g.sizes(1, 2, 3, 4)
    real = g.exact("Multiply", g.input(shape), 2.0)
    whole = g.fed(g.numbers.integers(-6, 7, g.pick(shape, g.narrowed(shape))).astype(np.int32))
    flag = g.Less(real, 0.3)
    for _ in range(g.pick(2, 3, 4, 5)):
        step = g.pick(*range(12))
        kind = g.pick("Add", "Subtract", "Multiply", "Maximum", "Minimum")
        if step == 0:
            last = whole = g.exact("Convert", g.pick(real, real, flag), destination_type="i32")
        elif step in (1, 2):
            cast = g.exact("Convert", g.pick(whole, flag), destination_type="f32")
            last = real = g.exact(kind, *[cast, g.pick(real, 0.37)][:: g.pick(1, -1)])
        elif step == 3:
            last = flag = g.exact("Convert", g.pick(real, whole), destination_type="boolean")
        elif step == 4:
            last = flag = g.op(
                g.pick("Less", "Equal", "NotEqual", "LessEqual"), whole, np.int32(g.pick(0, 2))
            )
        elif step == 5:
            last = flag = g.op(
                g.pick("LogicalAnd", "LogicalOr", "LogicalXor"),
                g.LogicalNot(flag),
                g.Less(real, 1.1),
            )
        elif step == 6:
            last = real = g.Select(flag, *[real, g.pick(0.7, g.Abs(real))][:: g.pick(1, -1)])
        elif step == 7:
            last = real = g.op(g.pick("Floor", "Ceiling", "Sign", "Negative", "Relu"), real)
        elif step == 8:
            last = whole = g.exact(kind, *[whole, np.int32(g.pick(3, -2, 1))][:: g.pick(1, -1)])
        elif step == 9:
            last = whole = g.exact(
                g.pick("FloorMod", "BitwiseAnd"), whole, np.int32(g.pick(2, 3, -2))
            )
        elif step == 10:
            last = whole = g.exact(g.pick("Abs", "Negative", "Sign"), whole)
        else:
            last = real = g.exact(kind, real, g.weights(g.narrowed(shape)))
    return last


def square_norm(g):
    """Statistics without their axis broadcast along another one, if the sizes allow it."""
    x = g.input([g.pick(3, 4)] * g.pick(2, 3))
    axis = [g.axis(x)]

    def over(name, y):
        return g.op(name, y, axis, keep_dims=g.pick(True, False))

    if g.pick(0, 1):
        grown = g.Exp(x - over("ReduceMax", x))
        return grown / over("ReduceSum", grown)
    spread = x - over("ReduceMean", x)
    width = g.Sqrt(over("ReduceMean", g.pick(lambda: spread * spread, lambda: spread**2)()) + 0.1)
    return spread / width if g.pick(0, 1) else spread * (1 / width)


def many_operands(g):
    """One kernel takes only so many inputs and outputs."""
    shape = g.sizes(1, 2, 3, 4, 5)
    pool = [g.input(shape)]
    for _ in range(g.pick(6, 10, 14)):
        other = g.pick(g.input, g.weights, lambda _: g.pick(*pool))(g.narrowed(shape))
        kind = g.pick("Add", "Subtract", "Multiply", "Maximum")
        pool.append(g.exact(kind, *[g.pick(pool[-1], *pool[-3:]), other][:: g.pick(1, -1)]))
        pool[-1] = g.Tanh(pool[-1]) if g.pick(0, 0, 1) else pool[-1]
    return [pool[-1], *g.random.sample(pool, g.pick(0, 2, 5))]
