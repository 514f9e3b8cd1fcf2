"""Dense layers, embeddings, and products of two computed tensors."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import kernel, stored
from scripts.graphs.families.elementwise import activation, scale_or_shift, written_activation
from scripts.graphs.families.layout import filtered
from scripts.graphs.families.norms import layer_norm
from scripts.graphs.families.registry import family, maybe
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape
from scripts.graphs.sketch import Sketch


def times(s: Sketch, x: Value, weights: Value, turned: bool) -> Value:
    """Multiply by a matrix or by its transpose, in one of the ways to spell that."""
    rest = "abc"[: x.rank - 1]
    if turned:
        calls = [
            f"paddle.matmul({x}, {weights}, transpose_y=True)",
            f"F.linear({x}, {weights}.t())",
        ]
    else:
        calls = [f"F.linear({x}, {weights})", f"paddle.matmul({x}, {weights})"]
    calls.append(f"paddle.einsum('{rest}i,{'ji' if turned else 'ij'}->{rest}j', {x}, {weights})")
    return s.let(s.pick(calls), [*x.shape[:-1], weights.shape[0 if turned else 1]])


def linear(s: Sketch, x: Value, size: int) -> Value:
    turned = s.one_in(4)
    y = times(s, x, kernel(s, [size, x.size(-1)] if turned else [x.size(-1), size]), turned)
    return s.let(f"{y} + {stored(s, [size])}") if s.one_in(2) else y


@family(forms.features, 8)
def dense(s: Sketch, x: Value) -> Value:
    x = maybe(s, x, scale_or_shift, layer_norm, one_in=3)
    for _ in range(s.pick([1, 1, 2])):
        x = forms.with_features(s, x)
        x = linear(s, x, s.pick([x.size(-1), forms.width(s), forms.width(s), 1]))
        x = maybe(s, x, activation, activation, scale_or_shift, written_activation)
    return x


@family(forms.features, 2)
def tied(s: Sketch, x: Value) -> Value:
    """One matrix in two products, in a row or side by side."""
    x = forms.with_features(s, x)
    size = x.size(-1)
    weights = kernel(s, [size, s.usually(size, forms.width(s))])
    y = times(s, x, weights, False)
    if weights.size(1) == size and s.one_in(2):
        return s.let(f"{y} - {times(s, maybe(s, x, activation), weights, not s.one_in(4))}")
    return times(s, maybe(s, y, activation), weights, True)


@family(forms.features)
def weights_first(s: Sketch, x: Value) -> Value:
    """Constants on the left of a product, with a batch axis or as a vector."""
    x = forms.with_features(s, x)
    size, other = x.size(-1), forms.width(s)
    match s.pick(["left", "batched", "vector"]):
        case "left":
            call = f"paddle.matmul({kernel(s, [other, size])}, {x}, transpose_y=True)"
            return s.let(call, [*x.shape[:-2], other, x.shape[-2]])
        case "batched" if not forms.is_ever_empty(x):  # Paddle broadcasts batches of 0 and 1 to 1
            ones: Shape = [1] * s.pick([1, 2])
            shape = [*ones[max(x.rank - 2, 0) :], *x.shape[:-1], other]
            return s.let(f"paddle.matmul({x}, {kernel(s, [*ones, size, other])})", shape)
    y = s.let(f"paddle.matmul({x}, {kernel(s, [size])})", x.shape[:-1])
    return maybe(s, y, scale_or_shift)


@family(forms.features, 2)
def gram(s: Sketch, x: Value) -> Value:
    if not s.depth and s.one_in(2):
        x = filtered(s, forms.with_rank(s, x, 2, 2))
    x = forms.with_rank(s, x, 2, 4)
    other = maybe(s, x, activation)
    axis, flag = s.pick([(-1, "transpose_x"), (-2, "transpose_y")])
    shape = [*x.shape[:-2], x.shape[axis], x.shape[axis]]
    y = s.let(f"paddle.matmul({x}, {other}, {flag}=True)", shape)
    return y if s.one_in(4) else scale_or_shift(s, y)


@family(forms.sequences, 2)
def embedding(s: Sketch, x: Value) -> Value:
    x = forms.with_features(s, x, 2, 3)
    count = s.pick([x.size(-1), 32, 5])
    table = kernel(s, [count, x.size(-1)])
    ids = s.input(x.shape[:-1], "i64", draw=[0, count - 1])
    y = s.let(f"F.embedding({ids}, {table}, {s.usually(None, 0)})", x.shape)
    y = s.either_way(y, "+", x) if x.name[0] == "v" else y
    return times(s, y, table, True) if s.one_in(4) else y


@family(forms.features)
def solved(s: Sketch, x: Value) -> Value:
    """A product with a matrix that the model itself derives from a constant system."""
    x = forms.with_features(s, x)
    size, dtype = x.size(-1), s.pick(["f32", "f64"])
    name = {"f32": "float32", "f64": "float64"}[dtype]
    if size > 8:
        return linear(s, x, 4)
    noise = s.weight([size, size], dtype, draw=[-0.5, 0.5])
    system = s.let(f"{noise} + paddle.eye({size}, dtype='{name}') * {size}.0", dtype=dtype)
    derived = s.pick(["inverse({})", "inverse({})", "linalg.matrix_power({}, 2)", "triu({})"])
    matrix = s.let(f"paddle.{derived.format(system)}.astype('float32')")
    if s.one_in(2):
        return times(s, x, matrix, s.one_in(2))
    return s.let(
        f"paddle.matmul({matrix}, {x}, transpose_y=True)", [*x.shape[:-2], size, x.shape[-2]]
    )
