"""Attention with its masks, and rotary and relative positions."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import beside, number, stray_shape
from scripts.graphs.families.elementwise import activation, masked, scale_or_shift
from scripts.graphs.families.layout import halves
from scripts.graphs.families.products import linear
from scripts.graphs.families.registry import family, maybe
from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape, broadcast, most, product, replaced
from scripts.graphs.sketch import Sketch


def _tokens(s: Sketch) -> Shape:
    return s.pick([forms.heads, forms.sequences])(s)


@family(_tokens, 6)
def attention(s: Sketch, x: Value) -> Value:
    x = forms.with_features(s, x, 3, 4)
    if most(x.shape[-2]) > 40:
        x = forms.sliced(s, x, -2, None, 9)
    counts = [count for count in (2, 4) if x.size(-1) % count == 0]
    splits = x.rank == 3 and counts and not forms.is_ever_empty(x) and not s.one_in(3)
    heads = s.pick(counts) if splits else None
    memory = s.input(replaced(x.shape, -2, forms.length(s))) if s.one_in(3) else x
    queries, keys, values = (_projected(s, source, heads) for source in (x, memory, memory))
    if s.one_in(6):  # all heads, or all samples, share their keys
        axis = s.pick(range(keys.rank - 2))
        keys, values = (forms.sliced(s, item, axis, None, 1) for item in (keys, values))
    scale = s.pick(["scores", "queries", "divided", "none", "keys"])
    if scale == "queries":
        queries = s.let(f"{queries} * 0.35")
    if scale == "keys":
        keys = s.let(f"{keys} * 0.35")
    shape = [*queries.shape[:-1], keys.shape[-2]]
    outer = "bh"[: queries.rank - 2]
    as_einsum = queries.shape[:-2] == keys.shape[:-2] and s.one_in(5)
    if as_einsum:
        scores = s.let(f"paddle.einsum('{outer}qd,{outer}kd->{outer}qk', {queries}, {keys})", shape)
    elif s.one_in(2):
        scores = s.let(f"paddle.matmul({queries}, {forms.swapped(s, keys)})", shape)
    else:
        scores = s.let(f"paddle.matmul({queries}, {keys}, transpose_y=True)", shape)
    if scale in ("scores", "divided"):
        factor = beside(s, scores, -3, "positive") if s.one_in(6) else number(s, scores, 0.35)
        scores = s.let(f"{scores} {'*' if scale == 'scores' else '/'} {factor}")
    scores = scores if s.one_in(3) else s.pick([masked, _padded, _causal, _biased])(s, scores)
    weights = s.let(f"F.softmax({scores}, {s.usually(-1, -1, -2)})")
    weights = maybe(s, weights, activation, masked, one_in=8)
    shape = [*broadcast(weights.shape[:-2], values.shape[:-2]), weights.shape[-2], values.shape[-1]]
    if as_einsum and weights.shape[:-2] == values.shape[:-2] and s.usually(True, False):
        y = s.let(f"paddle.einsum('{outer}qk,{outer}kd->{outer}qd', {weights}, {values})", shape)
    else:
        y = s.let(f"paddle.matmul({weights}, {values})", shape)
    if y.rank == 4 and not forms.is_ever_empty(y) and s.usually(bool(heads), not heads):
        y = forms.transposed(s, y, [0, 2, 1, 3])
        return s.let(f"{y}.reshape([0, 0, -1])", [*y.shape[:2], product(y.shape[2:])])
    return maybe(s, y, activation, scale_or_shift, one_in=3)


def _projected(s: Sketch, x: Value, heads: int | None) -> Value:
    size = x.size(-1)
    match s.pick(["same", "linear", "fed"]):
        case "linear":
            x = linear(s, x, size)
        case "fed":
            x = s.input(x.shape, draw=[-1, 1])
    if heads:
        parts = [heads, size // heads]
        x = s.let(f"{x}.reshape({[0, 0, *parts]})", [*x.shape[:2], *parts])
        return forms.transposed(s, x, [0, 2, 1, 3])
    return x


def _padded(s: Sketch, scores: Value) -> Value:
    mask = s.input(s.usually(scores.shape, stray_shape(s, scores, dynamic=True)), "bool")
    return s.let(f"paddle.where({mask}, {scores}, paddle.full_like({scores}, -1e9))")


def _biased(s: Sketch, scores: Value) -> Value:
    return s.either_way(scores, "+", s.input(stray_shape(s, scores, dynamic=True)))


def _distances(s: Sketch, scores: Value) -> Value:
    rows, columns = (
        f"paddle.arange({forms.size_of(scores, axis)}, dtype='int64')" for axis in (-2, -1)
    )
    return s.let(f"{rows}.unsqueeze(1) - {columns}.unsqueeze(0)", scores.shape[-2:], "i64")


def _causal(s: Sketch, scores: Value) -> Value:
    low = s.pick(["-1e9", "-np.inf", "-1e4"])
    if s.one_in(2):
        past = f"{_distances(s, scores)} >= 0"
        return s.let(f"paddle.where({past}, {scores}, paddle.full_like({scores}, {low}))")
    sizes = ", ".join(forms.size_of(scores, axis) for axis in (-2, -1))
    return s.let(f"{scores} + paddle.triu(paddle.full([{sizes}], {low}, 'float32'), 1)")


@family(_tokens)
def relative_positions(s: Sketch, x: Value) -> Value:
    """Near distances have a bucket each, and far ones share by a logarithm, which is -inf at 0."""
    x = forms.with_rank(s, x, 2, 4)
    far = s.let(f"paddle.abs({_distances(s, x)})", dtype="i64")
    real = s.let(f"paddle.log({far}.astype('float32') / 2.0) * {s.pick([1.3, 2.1])}")
    shared = (
        f"paddle.clip(2 + {real}.astype('int64'), max=7)"  # unspecified at 0, so never an output
    )
    bucket = s.let(f"paddle.where({far} < 2, {far}, {shared})", dtype="i64")
    return s.let(f"{x} + F.embedding({bucket}, {s.weight([8, 1])}).squeeze(-1)", x.shape)


@family(lambda s: s.usually(forms.heads, forms.sequences)(s), 3)
def rotary(s: Sketch, x: Value) -> Value:
    x = forms.with_features(s, x, 3, 4)
    size = x.size(-1)
    if size % 2 or not size:
        x, size = linear(s, x, 8), 8
    sign = s.usually("-", "")
    if s.one_in(6):
        return _rotated_halves(s, *halves(s, x, -1))
    match s.pick(["halves", "halves", "uneven", "pairs"]):
        case "halves":
            first, second = halves(s, x, -1)
            turned = s.let(f"paddle.concat([{sign}{second}, {first}], -1)", x.shape)
        case "uneven":
            at = s.pick(range(1, size))
            turned = s.let(f"paddle.concat([{sign}{x}[..., {at}:], {x}[..., :{at}]], -1)")
        case _:
            turned = s.let(f"paddle.stack([{sign}{x}[..., 1::2], {x}[..., ::2]], -1).flatten(-2)")
    usual: Shape = [*[1] * s.pick([x.rank - 2, 0]), *x.shape[-2:]]
    shape = s.usually(usual, replaced(usual, -1, 1), stray_shape(s, x, dynamic=True))
    if s.one_in(2):
        cos, sin = s.input(shape), s.input(s.usually(shape, usual))
    else:
        angles = s.input(shape)
        cos, sin = s.let(f"paddle.cos({angles})"), s.let(f"paddle.sin({angles})")
    return s.let(
        f"{s.either_way(x, '*', cos)} {s.usually('+', '-')} {s.either_way(turned, '*', sin)}"
    )


def _rotated_halves(s: Sketch, first: Value, second: Value) -> Value:
    shape = s.pick([first.shape[-2:], stray_shape(s, first, dynamic=True)])
    cos, sin = s.input(shape), s.input(shape)
    left = s.let(f"{first} * {cos} - {second} * {sin}")
    right = s.let(f"{second} * {cos} + {first} * {sin}")
    both = replaced(left.shape, -1, 2 * left.size(-1))
    return s.let(f"paddle.concat([{left}, {right}], -1)", both)
