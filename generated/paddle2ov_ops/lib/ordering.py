"""Generated from lib/ordering.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, layout

BitwiseAnd = b.Operation("BitwiseAnd", 13)
BitwiseRightShift = b.Operation("BitwiseRightShift", 15)
Concat = b.Operation("Concat", 1)
CumSum = b.Operation("CumSum", 3)
Gather = b.Operation("Gather", 8)
GatherElements = b.Operation("GatherElements", 6)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)
TopK = b.Operation("TopK", 11)
Transpose = b.Operation("Transpose", 1)


def first_extreme(x: b.Value, axis: b.Value, mode: b.Value, dtype: b.Value) -> b.Value:
    """Where along an axis, which is kept, the first largest or smallest value lies."""
    if layout.is_exactly(x.shape[axis], 0):
        b.rule("first_extreme()/empty")
        return layout.filled(0, reduced_sizes(x, [axis % x.rank], True), dtype)

    b.rule("first_extreme()/general")
    key: b.Value = (
        b.select(x != x, -b.INF if mode == "max" else b.INF, x) if x.dtype in b.FLOATS else x
    )
    return TopK(key, 1, axis=axis, mode=mode, sort="value", index_element_type=dtype, stable=True)[
        1
    ]


def extreme_position(
    x: b.Value,
    axis: b.Value,
    mode: b.Value,
    keepdims: b.Value,
    flatten: b.Value,
    dtype: b.Value,
    recorded: b.Value,
) -> b.Value:
    """The result of argmax or argmin. Until 2.5 what is now 0-D was recorded as [1]."""
    if flatten or x.rank <= 1:
        b.rule("extreme_position()/whole_tensor")
        return Reshape(
            first_extreme(Reshape(x, [-1]), 0, mode, dtype),
            b.times([1], x.rank if keepdims else 1 if recorded == 1 else 0),
        )

    if b.known(axis):
        b.rule("extreme_position()/known_axis")
        found: b.Value = first_extreme(x, axis, mode, dtype)
        return found if keepdims else Squeeze(found, [axis])

    b.rule("extreme_position()/fed_axis")
    return indexing.from_blocks(
        first_extreme(indexing.as_blocks(x, axis), 1, mode, dtype), x.shape, axis, keepdims
    )


def extreme_and_position(
    x: b.Value, axis: b.Value, mode: b.Value, keepdim: b.Value, flatten: b.Value
) -> b.Value:
    """The result of max_with_index or min_with_index."""
    b.rule("extreme_and_position()/general")
    whole: b.Value = flatten or x.rank == 0
    items: b.Value = Reshape(x, [-1]) if whole else x
    along: b.Value = 0 if whole else axis
    position: b.Value = first_extreme(items, along, mode, b.i64)
    shape: b.Value = reduced_sizes(x, b.range(x.rank) if whole else [axis % x.rank], keepdim)
    return [
        Reshape(part, b.weighed(shape))
        for part in b.each([GatherElements(items, position, axis=along), position])
    ]


def reduced_sizes(x: b.Value, axes: b.Value, keepdim: b.Value) -> b.Value:
    """The shape that is left when some axes, none of them negative, are reduced."""
    b.rule("reduced_sizes()/general")
    return [
        1 if i in b.weighed(axes) else size
        for i, size in b.enumerate(x.shape)
        if keepdim or i not in b.weighed(axes)
    ]


def midpoint(a: b.Value, _b: b.Value) -> b.Value:
    """Halfway between two tensors. Integers round toward zero, and never leave 32 bits."""
    if a.dtype in b.FLOATS:
        b.rule("midpoint()/reals")
        return (a + _b) / 2

    b.rule("midpoint()/integers")
    odd: b.Value = BitwiseAnd(a, 1) + BitwiseAnd(_b, 1)
    halves: b.Value = BitwiseRightShift(a, 1) + BitwiseRightShift(_b, 1)
    return b.select((odd == 2) | (odd == 1) & (halves < 0), halves + 1, halves)


def middle_value(
    x: b.Value, axis: b.Value, keepdim: b.Value, mode: b.Value, skip_nan: b.Value, recorded: b.Value
) -> b.Value:
    """The median over some axes, and the position of the lower middle value among them."""
    b.rule("middle_value()/general")
    axes: b.Value = (
        b.sorted([along % x.rank for along in b.each(axis)]) if axis and x.rank else b.range(x.rank)
    )
    kept: b.Value = [i for i in b.range(x.rank) if i not in b.weighed(axes)]
    given: b.Value = b.prod([x.shape[i] for i in b.each(axes)])
    given_rows: b.Value = Reshape(
        Transpose(x, kept + axes), [b.prod([x.shape[i] for i in b.each(kept)]), given]
    )
    nothing: b.Value = b.NAN if x.dtype in b.FLOATS else b.INT_MIN
    length: b.Value = b.max(given, 1)
    filler: b.Value = layout.filled(nothing, [given_rows.shape[0], length - given], x.dtype)
    rows: b.Value = (
        given_rows if b.known(given) and given > 0 else Concat(given_rows, filler, axis=1)
    )
    missing: b.Value = b.cast(rows != rows, b.i64)
    count: b.Value = length - ReduceSum(missing, [1], keep_dims=True)
    order: b.Value = sorting_positions(rows, 1, False, False)
    middles: b.Value = [
        GatherElements(order, twice // 2, axis=1) for twice in b.each([b.max(count - 1, 0), count])
    ]
    lower: b.Value
    upper: b.Value
    lower, upper = [
        at if skip_nan else b.select(count == length, at, first_extreme(missing, 1, "max", b.i64))
        for at in b.each(middles)
    ]
    left: b.Value
    right: b.Value
    left, right = [GatherElements(rows, at, axis=1) for at in b.each([lower, upper])]
    mean: b.Value = midpoint(left, right)
    value: b.Value = left if mode == "min" else b.select(lower == upper, left, mean)
    position: b.Value = b.select((count == 0) & (given > 0), -1, lower) if skip_nan else lower
    shape: b.Value = reduced_sizes(x, axes, keepdim) or ([1] if recorded == 1 else [])
    return [Reshape(part, b.weighed(shape)) for part in b.each([value, position])]


def run_starts(x: b.Value, axis: b.Value) -> b.Value:
    """Whether each element differs from the one before it along an axis. The first does."""
    b.rule("run_starts()/general")
    places: b.Value = arithmetic.count_up(x.shape[axis], b.i64)
    return (x != Gather(x, b.max(places - 1, 0), axis)) | indexing.laid_along(
        places == 0, axis, x.rank
    )


def run_numbers(starts: b.Value, axis: b.Value) -> b.Value:
    """Numbers the runs along an axis from 0, given where they start."""
    b.rule("run_numbers()/general")
    return CumSum(b.cast(starts, b.i64), axis) - 1


def whole_sort(key: b.Value, axis: b.Value, descending: b.Value, stable: b.Value) -> b.Value:
    """All the keys along an axis in order, with NaN above infinity, and their positions."""
    b.rule("whole_sort()/general")
    return TopK(
        key,
        key.shape[axis],
        axis=axis,
        mode="max" if descending else "min",
        sort="value",
        index_element_type=b.i64,
        stable=stable,
    )


def sorting_positions(x: b.Value, axis: b.Value, descending: b.Value, stable: b.Value) -> b.Value:
    """The positions that sort an axis. Ties keep their order if `stable`, or on a short axis."""
    b.rule("sorting_positions()/general")
    return b.branch(
        stable or x.shape[axis] <= 64,
        lambda: whole_sort(x, axis, descending, True)[1],
        lambda: whole_sort(x, axis, descending, False)[1],
    )


def slices_as_rows(x: b.Value, axis: b.Value) -> b.Value:
    """The slices along an axis as the rows of a matrix, laid out as Paddle compares them."""
    b.rule("slices_as_rows()/general")
    along: b.Value = axis % x.rank
    swap: b.Value = [along if i == 0 else 0 if i == along else i for i in b.range(x.rank)]
    return Reshape(
        Transpose(x, swap), [x.shape[along], b.prod([x.shape[i] for i in b.each(swap[1:])])]
    )


FILES = ("specs/lib/ordering.yaml",)
LINES = {
    "first_extreme": "69 68 70 71 66 73",
    "extreme_position": "81 80 83 86 85 88 89 90 92",
    "extreme_and_position": "105 99 100 101 102 103 107",
    "reduced_sizes": "114 116",
    "midpoint": "124 123 125 126 128 129 130",
    "middle_value": "160 137 138 139 140 142 143 144 145 146 147 148 149 151 153 154 155 156 158 161",
    "run_starts": "170 168 172",
    "run_numbers": "180 181",
    "whole_sort": "188 190",
    "sorting_positions": "197 199",
    "slices_as_rows": "210 207 208 211",
}
