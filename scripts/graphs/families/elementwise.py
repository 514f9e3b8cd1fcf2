"""Arithmetic with constants, activations as one operator or written out, masks and joins."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import beside, filled, number, stray_shape
from scripts.graphs.families.registry import family
from scripts.graphs.graph import Value
from scripts.graphs.sizes import RUNS, at
from scripts.graphs.sketch import Sketch

_ACTIVATIONS = [
    *(f"F.{name}({{}})" for name in ("relu", "relu", "sigmoid", "gelu", "silu", "relu6", "elu")),
    *(f"F.{name}({{}})" for name in ("hardswish", "hardsigmoid", "mish", "softplus", "softsign")),
    *(f"paddle.{name}({{}})" for name in ("tanh", "abs", "sin", "erf", "square", "sign", "floor")),
    "F.gelu({}, True)",
    "F.leaky_relu({}, 0.1)",
    "F.leaky_relu({}, 1.5)",
    "paddle.clip({}, -1.0, 2.0)",
    "paddle.clip({}, min=0.5)",
    "paddle.round({})",
    "-{}",
]
_ORDINARY = [2.0, 0.5, 1.0, -1.0, 0.0, 3.0, 0.1, -0.7, 255.0]
_EXTREME = [1e-8, 1e-12, 1e-5, 1e4, -1e4, 1e9, -1e9, 1.6e9, 86400.0]


@family(forms.anything, 3)
def activation(s: Sketch, x: Value) -> Value:
    return s.let(s.pick(_ACTIVATIONS).format(x))


@family(forms.anything, 2)
def scale_or_shift(s: Sketch, x: Value) -> Value:
    other = beside(s, x, 1 if x.rank == 4 else -1)
    operator = s.pick("**+-/")
    return s.let(f"{x} / {other}") if operator == "/" else s.either_way(x, operator, other)


@family(forms.anything, 3)
def constant_chain(s: Sketch, x: Value) -> Value:
    """Neighbouring constants tempt an optimizer to merge them, however their sizes differ."""
    extreme = s.one_in(2)
    if extreme:
        x = _at_round_values(s, x)
    for _ in range(s.pick([2, 3, 4, 6])):
        operator = s.pick("+*-/")
        value = s.pick(_EXTREME if extreme and s.one_in(2) else _ORDINARY)
        if operator == "/":
            x = s.let(f"{x} / {number(s, x, value or 4.0)}")
        else:
            x = s.either_way(x, operator, beside(s, x) if s.one_in(4) else number(s, x, value))
    return x


def _at_round_values(s: Sketch, x: Value) -> Value:
    """Masks, saturated probabilities and counts hit the values at which a constant cancels."""
    match s.pick(["mask", "clipped", "as it is"]):
        case "mask":
            return s.let(f"({x} > 0).astype('float32')")
        case "clipped":
            return s.let(f"paddle.clip({x}, 0.0, 1.0)")
    return x


@family(forms.features, 2)
def guarded(s: Sketch, x: Value) -> Value:
    """A small term keeps a logarithm or a quotient finite."""
    p = s.let(
        s.pick(["paddle.clip({}, 0.0, 1.0)", "F.sigmoid({} * 9.0)", "F.relu6({}) / 6.0"]).format(x)
    )
    p = s.let(f"{number(s, p, 1.0)} - {p}") if s.one_in(2) else p
    safe = s.either_way(p, "+", number(s, p, s.pick([1e-8, 1e-12, 1e-6, 1e-3])))
    return s.let(s.pick([f"paddle.log({safe})", f"paddle.rsqrt({safe})", f"{x} / {safe}"]))


@family(forms.anything, 4)
def written_activation(s: Sketch, x: Value) -> Value:
    def n(value: float, *misses: float) -> str:
        return number(s, x, value, *misses)

    again = s.let(f"{x} + 0.25") if s.one_in(8) else x  # where the pattern reads `x` twice
    match s.pick(
        ["prelu", "prelu", "leaky", "swish", "swish", "hard", "gelu", "tanh", "mish", "clamp"]
    ):
        case "prelu":
            return _prelu(s, x, again)
        case "leaky":
            slope = beside(s, x) if s.one_in(3) else n(0.1, 1.5, -0.5)
            return s.let(f"paddle.{s.usually('maximum', 'minimum')}({x}, {again} * {slope})")
        case "swish":
            betas = [n(1.702, -1.0), beside(s, x), s.input([1] * s.pick([1, 0]))]
            inner = s.usually(f"{again} * {s.pick(betas)}", f"{again}")
            if s.one_in(2):
                return s.let(f"{x} / ({n(1.0, 2.0)} + paddle.exp(-({inner})))")
            return s.either_way(x, "*", s.let(f"F.sigmoid({inner})"))
        case "hard":
            return _hard_gate(s, x, again)
        case "gelu":
            inner = s.pick([f"/ {n(1.4142135, 1.4, 2.0)}", f"* {n(0.70710678, 0.7)}"])
            gate = s.let(f"{n(1.0, 1.01)} + paddle.erf({again} {inner})")
        case "tanh":
            cubic = s.let(f"{x} + {n(0.044715, 0.05)} * paddle.pow({again}, {s.usually(3.0, 2.0)})")
            gate = s.let(f"{n(1.0, 1.01)} + paddle.tanh({n(0.7978845608, 0.8)} * {cubic})")
        case "mish":
            soft = s.let(f"paddle.log(paddle.exp({again}) + {n(1.0, 2.0)})")
            return s.usually(s.either_way(x, "*", s.let(f"paddle.tanh({soft})")), soft)
        case _:
            low, high = (filled(s, stray_shape(s, x), s.usually(end, -end)) for end in (-1.0, 2.0))
            steps = s.shuffled([f"paddle.maximum({{}}, {low})", f"paddle.minimum({{}}, {high})"])
            return s.let(steps[1].format(s.let(steps[0].format(x))))
    first, second, third = s.shuffled([str(x), str(gate), n(0.5, 0.51)])
    return s.let(f"{first} * {second} * {third}")


def _prelu(s: Sketch, x: Value, again: Value) -> Value:
    slope = beside(s, x, s.pick([-1, min(1, x.rank - 1)]))
    positive = s.let(f"F.relu({x})")
    match s.pick(["negated", "negated", "absolute", "minimum", "where"]):
        case "negated":
            negative = s.either_way(s.let(f"F.relu(-{again})"), "*", slope)
            return s.let(f"{positive} {s.pick(['-', '-', '+', '+ -'])} {negative}")
        case "absolute":
            return s.let(
                f"{positive} + ({x} - paddle.abs({again})) * {slope} * {number(s, x, 0.5, 1.0)}"
            )
        case "minimum":
            return s.let(f"{positive} + {slope} * paddle.clip({again}, max=0.0)")
    return s.let(f"paddle.where({x} > 0, {x}, {again} * {slope})")


def _hard_gate(s: Sketch, x: Value, again: Value) -> Value:
    shifted, top = s.let(f"{again} + {number(s, x, 3.0, 2.9)}"), s.usually(6.0, 5.0)
    capped = f"paddle.minimum(F.relu({shifted}), {filled(s, [1], top)})"
    gate = s.let(s.pick([f"F.relu6({shifted})", f"paddle.clip({shifted}, 0.0, {top})", capped]))
    sixth = s.pick([f"/ {number(s, x, 6.0, 5.0)}", f"* {number(s, x, 1 / 6, 0.17)}"])
    return s.let(s.pick([f"{x} * {gate} {sixth}", f"{x} * ({gate} {sixth})", f"{gate} {sixth}"]))


@family(forms.features, 2)
def masked(s: Sketch, x: Value) -> Value:
    shape = s.pick([x.shape, stray_shape(s, x, dynamic=True)])
    low = s.pick([-1e9, -1e4, -3.4e38, -100.0])
    match s.pick(["added", "where", "multiplied", "compared"]):
        case "added":
            mask = s.input(shape, s.pick(["i64", "bool", "i32"]), draw="unit")
            real = s.let(f"{mask}.astype('float32')")
            bias = s.let(s.pick([f"(1.0 - {real}) * {low}", f"({real} - 1.0) * {-low}"]))
            if s.one_in(2):
                bias = s.either_way(bias, "+", beside(s, bias))
            return s.either_way(x, "+", bias)
        case "multiplied":
            return s.let(f"{x} * {s.input(shape, 'bool')}.astype('float32')")
        case "where":
            mask = s.input(shape, "bool")
        case _:
            mask = s.let(f"{x} {s.pick(['>', '<=', '!='])} {beside(s, x)}", dtype="bool")
    other = s.pick([f"paddle.full_like({x}, {low})", f"paddle.zeros_like({x})", f"{x} * 2.0"])
    first, second = s.usually((str(x), other), (other, str(x)))
    return s.let(f"paddle.where({mask}, {first}, {second})")


@family(forms.anything, 3)
def join(s: Sketch, x: Value) -> Value:
    """A residual connection or a gate, with any earlier value that fits."""
    fitting = [other for other in s.visible() if other is not x and _broadcasts_to(other, x)]
    other = s.pick(fitting) if fitting else s.input(stray_shape(s, x, dynamic=True))
    first, second = s.shuffled([x, other])
    joins = ["{0} + {1}", "{0} * {1}", "{0} - {1}", "paddle.maximum({0}, {1})", "{0} + {0} * {1}"]
    joins += ["{0} * F.sigmoid({1})", "paddle.square({0} - {1})", "{0} / (paddle.abs({1}) + 1.0)"]
    return s.let(s.pick(joins).format(first, second))


def _broadcasts_to(other: Value, x: Value) -> bool:
    pairs = zip(other.shape[::-1], x.shape[::-1], strict=False)
    return other.rank <= x.rank and all(
        at(own, run) == at(size, run) or own == 1 for own, size in pairs for run in range(RUNS)
    )


@family(forms.anything)
def recast(s: Sketch, x: Value) -> Value:
    dtype = s.pick(["int32", "int64", "bool", "float64", "float16", "bfloat16"])
    if dtype.startswith("int"):
        x = s.let(f"paddle.clip({x}, -900.0, 900.0)")  # Paddle leaves an overflow unspecified
    return s.let(f"{x}.astype('{dtype}').astype('float32')")


@family(forms.anything, nests=False)
def echo(s: Sketch, x: Value) -> Value:
    """An output that is an input or a weight, or becomes one once what does nothing is dropped."""
    source = s.pick([*s.visible("x")[::-1], *s.visible("w")[:1], x])
    idle = ["{0} * 1.0", "{0} + 0.0", "F.dropout({0}, 0.5, training=False)", "paddle.assign({0})"]
    idle += ["paddle.cast({0}, 'float32')", "{0}.reshape(paddle.shape({0}))", "{0} / 1.0", "{0}"]
    for _ in range(s.pick([1, 1, 2])):
        s.output(s.let(s.pick(idle[: 5 if not source.rank else None]).format(source)))
    return x
