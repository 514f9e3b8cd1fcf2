"""Operators that move elements: slices, gathers, tiles, reshapes, transpositions and joins."""

from __future__ import annotations

import operator
from functools import partial

from scripts.graphs import forms
from scripts.graphs.constants import stored
from scripts.graphs.families.elementwise import activation, scale_or_shift
from scripts.graphs.families.registry import Step, family, maybe
from scripts.graphs.graph import Value
from scripts.graphs.sizes import RUNS, Shape, at, each, least, product, replaced, total
from scripts.graphs.sketch import Sketch


def cut(s: Sketch, x: Value, axis: int | None = None) -> Value:
    x = forms.with_rank(s, x, 1)
    axis = forms.any_axis(s, x) if axis is None else axis
    bounds = [(1, None), (None, 2), (-1, None), (None, 1), (None, -1), (-2, None), (1, 3), (0, 99)]
    fitting = [
        pair
        for pair in bounds
        if isinstance(x.shape[axis], tuple) or range(x.size(axis))[slice(*pair)]
    ]
    if s.one_in(8) or not fitting:
        return forms.sliced(s, x, axis, None, None, s.pick([2, -1]))
    return forms.sliced(s, x, axis, *s.pick(fitting), s.usually(None, 2))


@family(forms.anything, 2)
def one_row(s: Sketch, x: Value) -> Value:
    """The last token or the first, after whatever computes on all of them."""
    x = forms.with_rank(s, x, 2)
    dynamic = [axis for axis in range(x.rank) if axis not in forms.static_axes(x)]
    axis = s.pick([*dynamic, 1])
    joined = partial(concatenate, axis=axis)
    steps: list[Step] = [joined, joined, gather, partial(cut, axis=axis), activation]
    x = s.pick(steps)(s, x)
    if s.one_in(2):
        return forms.sliced(s, x, axis, *s.pick([(-1, None), (None, 1)]))
    if not least(x.shape[axis]) or forms.is_ever_empty(x):
        return x
    return s.let(f"{x}[{':, ' * axis}{s.pick([-1, 0])}]", replaced(x.shape, axis))


def gather(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    x = forms.with_unit_axis(s, x) if x.rank < 4 and s.one_in(4) else x
    axis = forms.any_axis(s, x)
    count = least(x.shape[axis])
    if not count or forms.is_ever_empty(x):
        return x
    if s.one_in(3):
        shape = replaced(x.shape, axis, s.pick([2, 1, 5]))
        indices = s.input(shape, "i64", draw=[0, count - 1])
        return s.let(f"paddle.take_along_axis({x}, {indices}, {axis})", shape)
    if s.one_in(2):
        indices = s.input([forms.length(s)], s.pick(["i64", "i32"]), draw=[0, count - 1])
    else:
        listed = s.pick(
            [[0], list(range(min(count, 9))), list(range(min(count, 9)))[::-1], [count - 1, 0, 0]]
        )
        indices = s.weight([len(listed)], "i64", values=listed)
    call = s.pick(["gather", "index_select"])
    return s.let(f"paddle.{call}({x}, {indices}, {axis})", replaced(x.shape, axis, *indices.shape))


def _unit_axes(s: Sketch) -> Shape:
    shape = s.pick([forms.images, forms.images, forms.anything])(s)
    return [1 if s.one_in(2 if axis else 6) else size for axis, size in enumerate(shape)]


@family(_unit_axes, 3)
def repeat(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    shape: Shape = [1, *x.shape] if x.rank < 4 and s.one_in(4) else x.shape
    times = [s.pick([1, 2, 3, 5]) if size == 1 else s.usually(1, 2) for size in shape]
    if s.one_in(3):
        times = [count if size == 1 else 1 for count, size in zip(times, shape, strict=True)]
        sizes = [count if size == 1 else -1 for count, size in zip(times, shape, strict=True)]
        call = f"paddle.expand({x}, {sizes})"
    else:
        call = f"paddle.tile({x}, {times})"
    return s.let(call, [each(operator.mul, *pair) for pair in zip(shape, times, strict=True)])


def reshape(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    axis = forms.any_axis(s, x)
    size = x.shape[axis]
    if axis + 1 < x.rank and s.one_in(2):
        last = s.pick(range(axis + 1, x.rank))
        merged = [*x.shape[:axis], product(x.shape[axis : last + 1]), *x.shape[last + 1 :]]
        if s.one_in(2):
            return s.let(f"{x}.flatten({axis}, {last})", merged)
        middle, shape = ["-1"], merged
    elif isinstance(size, int) and size % 2 == 0 and x.rank < 5:
        parts = s.shuffled([2, size // 2])
        middle, shape, last = list(map(str, parts)), replaced(x.shape, axis, *parts), axis
    elif size == 1:
        return s.let(f"{x}.squeeze({axis})", replaced(x.shape, axis))
    else:
        return forms.with_unit_axis(s, x) if x.rank < 5 else x
    copies = s.one_in(2) and not forms.is_ever_empty(x)
    before = ["0" if copies else forms.size_of(x, other) for other in range(axis)]
    after = [forms.size_of(x, other) for other in range(last + 1, x.rank)]
    return s.let(f"{x}.reshape([{', '.join([*before, *middle, *after])}])", shape)


def transpose(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 2)
    return forms.transposed(s, x, s.shuffled(range(x.rank)[::-1]))


def concatenate(s: Sketch, x: Value, axis: int | None = None) -> Value:
    x = forms.with_rank(s, x, 1)
    axis = forms.any_axis(s, x) if axis is None else axis
    if x.rank < 5 and s.one_in(5):
        shape: Shape = [*x.shape[:axis], 2, *x.shape[axis:]]
        return s.let(f"paddle.stack({s.shuffled([x, activation(s, x)])}, {axis})", shape)
    parts = [maybe(s, x, partial(cut, axis=axis))]
    for _ in range(s.pick([1, 1, 2])):
        like = replaced(x.shape, axis, s.pick([2, 1, forms.length(s)]))
        match s.pick(["cut", "activated", "same", "other"]):
            case "cut":
                parts.append(cut(s, x, axis))
            case "activated":
                parts.append(activation(s, x))
            case "same":
                parts.append(x)
            case _:
                static = all(isinstance(size, int) for size in like)
                parts.append(stored(s, like) if static else s.input(like))
    shape = replaced(x.shape, axis, total(part.shape[axis] for part in parts))
    return s.let(f"paddle.concat({s.shuffled(parts)}, {axis})", shape)


def halves(s: Sketch, x: Value, axis: int) -> tuple[Value, Value]:
    """Halve a static axis of even size, by a split or by slices."""
    half = x.size(axis) // 2
    if s.one_in(2):
        return forms.sliced(s, x, axis, None, half), forms.sliced(s, x, axis, half, None)
    shape, sections = replaced(x.shape, axis, half), s.pick([2, [half, half]])
    both = s.let(f"paddle.split({x}, {sections}, {axis})", shape, "list")
    return s.let(f"{both}[0]", shape), s.let(f"{both}[1]", shape)


@family(forms.anything)
def split(s: Sketch, x: Value) -> Value:
    """A gated unit, or two paths that meet again."""
    even = [axis for axis in forms.static_axes(x) if x.size(axis) % 2 == 0 and x.size(axis)]
    if not even:
        return activation(s, x)
    axis = 1 if x.rank == 4 and 1 in even and not s.one_in(4) else s.pick(even[::-1])
    first, second = s.shuffled(halves(s, x, axis))
    if s.one_in(3):
        return s.let(f"paddle.concat([{first}, {maybe(s, second, activation)}], {axis})", x.shape)
    return s.either_way(first, s.usually("*", "+"), activation(s, second))


def pad(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 4, 4)
    left, right, top, bottom = s.pick([[1, 1, 1, 1], [0, 1, 0, 1], [2, 0, 1, 0], [0, 0, 1, 2]])
    modes = [
        "value=1.5",
        "mode='replicate'",
        *["mode='reflect'"] * (min(map(least, x.shape[2:])) > 2),
    ]
    shape = [*x.shape[:2], total([x.shape[2], top, bottom]), total([x.shape[3], left, right])]
    return s.let(
        f"F.pad({x}, {[left, right, top, bottom]}, {s.usually('value=0.0', *modes)})", shape
    )


def rearrange(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 2)
    axis = forms.any_axis(s, x)
    calls = [f"flip({x}, [{axis}])", f"roll({x}, {s.pick([1, -2])}, {axis})", f"tril({x})"]
    return s.let(f"paddle.{s.pick(calls)}")


def overwrite(s: Sketch, x: Value) -> Value:
    x = forms.with_rank(s, x, 1)
    index = ":, " * forms.any_axis(s, x) + s.pick([":1", "-1:", "::2"])
    value = s.pick(["0.5", f"{x}[{index}] * 2.0"])
    return s.let(f"paddle.static.setitem({x} + 1.0, np.s_[{index}], {value})")


@family(forms.anything, 6)
def moves(s: Sketch, x: Value) -> Value:
    steps = [cut, reshape, transpose, gather, concatenate, reshape, transpose, repeat]
    for _ in range(s.pick([1, 2, 3])):
        x = s.pick([*steps, pad, rearrange, overwrite])(s, x)
        x = maybe(s, x, activation, scale_or_shift, one_in=4)
    return x


@family(forms.rows, nests=False)
def filtered(s: Sketch, x: Value) -> Value:
    """Keep the rows that a mask chooses, which may be none."""
    x = forms.with_rank(s, x, 1)
    kept = tuple(
        min(wanted, size)
        for wanted, size in zip(s.pick([(2, 0, 1), (1, 3, 0), (1, 2, 1)]), _in_runs(x), strict=True)
    )
    limit = s.input([], "i64", runs=kept)
    mask = s.let(
        f"paddle.arange({forms.size_of(x, 0)}, dtype='int64') < {limit}", x.shape[:1], "bool"
    )
    if s.one_in(3):  # scores, which count once they are whole
        mask = s.let(f"({mask}.astype('float32') + 0.5).astype('int32')", dtype="i32")
    return s.let(f"paddle.gather({x}, paddle.nonzero({mask})[:, 0])", [kept, *x.shape[1:]])


def _in_runs(x: Value) -> list[int]:
    return [at(x.shape[0], run) for run in range(RUNS)]


@family(lambda s: [forms.batch(s), s.pick([(1, 3, 1), (4, 1, 2), (1, 1, 1)])], nests=False)
def squeeze_if_unit(s: Sketch, x: Value) -> Value:
    """The rank depends on the input, which IR cannot follow, so an error is right as well."""
    if dynamic := [axis for axis in range(x.rank) if axis not in forms.static_axes(x)]:
        axis = s.pick([None, *dynamic])
        s.output(s.let(f"paddle.squeeze({x}, {axis})", dtype="any rank"))
    return x
