"""Generated from lib/ordering.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, layout, reduction

BitwiseAnd = b.Operation("BitwiseAnd", 13)
BitwiseRightShift = b.Operation("BitwiseRightShift", 15)
Concat = b.Operation("Concat", 1)
CumSum = b.Operation("CumSum", 3)
Gather = b.Operation("Gather", 8)
GatherElements = b.Operation("GatherElements", 6)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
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
            first_extreme(indexing.index_vector(x), 0, mode, dtype),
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
    items: b.Value = indexing.index_vector(x) if whole else x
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
        x if kept + axes == b.range(x.rank) else Transpose(x, kept + axes),
        [b.prod([x.shape[i] for i in b.each(kept)]), given],
    )
    nothing: b.Value = b.NAN if x.dtype in b.FLOATS else b.INT_MIN
    length: b.Value = b.max(given, 1)
    filler: b.Value = layout.filled(nothing, [given_rows.shape[0], length - given], x.dtype)
    rows: b.Value = (
        given_rows if b.known(given) and given > 0 else Concat(given_rows, filler, axis=1)
    )
    missing: b.Value = b.cast(rows != rows, b.i64)
    count: b.Value = length - reduction.sum_over(missing, [1], True)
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


def order_key(x: b.Value) -> b.Value:
    """Values that sort as Paddle sorts, with NaN above infinity. A NaN itself would leave the CPU
    plugin's whole row out of order.
    """
    if x.dtype not in b.FLOATS:
        b.rule("order_key()/integers")
        return x

    b.rule("order_key()/reals")
    single: b.Value = b.cast(x, b.f32)
    return b.select(single != single, b.INF, b.min(single, 3.4028234663852886e38))


def leading_positions(x: b.Value, k: b.Value, axis: b.Value, largest: b.Value) -> b.Value:
    """Where the k largest or smallest values lie, in order. Ties come in the order of the input
    while that is cheap: the CPU plugin's stable sort takes k passes. Paddle promises no order.
    """
    b.rule("leading_positions()/general")
    return TopK(
        order_key(x),
        k,
        axis=axis,
        mode="max" if largest else "min",
        sort="value",
        index_element_type=b.i64,
        stable=b.known(k) and k <= 16,
    )[1]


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
    return CumSum(b.cast(starts, b.i64), axis, exclusive=False, reverse=False) - 1


def whole_sort(key: b.Value, axis: b.Value, descending: b.Value, stable: b.Value) -> b.Value:
    """All the keys along an axis in order, and their positions."""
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


def ties_in_order(key: b.Value, axis: b.Value, descending: b.Value) -> b.Value:
    """Sorts without regard to ties, and then again by run and position. That takes a key up to the
    square of the length, so beyond 46,340 elements ties stay as they fell.
    """
    b.rule("ties_in_order()/general")
    ordered: b.Value
    positions: b.Value
    ordered, positions = whole_sort(key, axis, descending, False)
    length: b.Value = key.shape[axis]
    tie_key: b.Value = run_numbers(run_starts(ordered, axis), axis) * b.select(
        length <= 46340, length, 1
    ) + positions * b.select(length <= 46340, 1, 0)
    return GatherElements(positions, whole_sort(tie_key, axis, False, False)[1], axis=axis)


def sorting_positions(x: b.Value, axis: b.Value, descending: b.Value, stable: b.Value) -> b.Value:
    """The positions that sort an axis. The CPU plugin's stable sort takes quadratic time, so two
    unstable ones replace it where they can.
    """
    length: b.Value = x.shape[axis]
    if b.known(length) and length <= 64:
        b.rule("sorting_positions()/short")
        key: b.Value = order_key(x)
        return whole_sort(key, axis, descending, True)[1]

    if not stable:
        b.rule("sorting_positions()/long")
        key = order_key(x)
        return ties_in_order(key, axis, descending)

    b.rule("sorting_positions()/long_and_stable")
    key = order_key(x)
    return b.branch(
        length <= 46340,
        lambda: ties_in_order(key, axis, descending),
        lambda: whole_sort(key, axis, descending, True)[1],
    )


def slices_as_rows(x: b.Value, axis: b.Value) -> b.Value:
    """The slices along an axis as the rows of a matrix, laid out as Paddle compares them."""
    b.rule("slices_as_rows()/general")
    along: b.Value = axis % x.rank
    swap: b.Value = [along if i == 0 else 0 if i == along else i for i in b.range(x.rank)]
    return Reshape(
        Transpose(x, swap) if along else x,
        [x.shape[along], b.prod([x.shape[i] for i in b.each(swap[1:])])],
    )


def row_run_starts(rows: b.Value) -> b.Value:
    """Whether each row of a matrix differs from the one before it."""
    b.rule("row_run_starts()/general")
    return ReduceLogicalOr(run_starts(rows, 0), [1], keep_dims=False)


def run_lengths(firsts: b.Value, total: b.Value) -> b.Value:
    """The lengths of the runs that start at some positions of a sequence."""
    b.rule("run_lengths()/general")
    return Concat(firsts, [total], axis=0)[1:] - firsts


def distinct_groups(order: b.Value, starts: b.Value) -> b.Value:
    """From an order in which equal items are neighbours, and where each group starts in it: the
    first position of each group, the group of each item, and the size of each group.
    """
    b.rule("distinct_groups()/general")
    groups: b.Value = run_numbers(starts, 0)
    heads: b.Value = indexing.true_positions(starts)
    return [
        indexing.scattered_slices(Gather(order, heads, 0), groups, order, 0, "min", True),
        indexing.scattered_slices(order, order, groups, 0, "none", True),
        run_lengths(heads, order.shape[0]),
    ]


def sorted_distinct(vector: b.Value) -> b.Value:
    """`distinct_groups` for the values of a vector, in rising order. The CPU plugin's Unique fails
    on empty inputs, misorders around NaN, and counts in quadratic time.
    """
    b.rule("sorted_distinct()/general")
    order: b.Value = whole_sort(order_key(vector), 0, False, False)[1]
    return distinct_groups(order, run_starts(Gather(vector, order, 0), 0))


def distinct_as_met(vector: b.Value) -> b.Value:
    """`distinct_groups` for the values of a vector, in the order of their first occurrence."""
    b.rule("distinct_as_met()/general")
    firsts: b.Value
    groups: b.Value
    sizes: b.Value
    firsts, groups, sizes = sorted_distinct(vector)
    met: b.Value
    order: b.Value
    met, order = whole_sort(firsts, 0, False, False)
    renumbered: b.Value = indexing.scattered_slices(
        order, order, arithmetic.count_up(order.shape[0], b.i64), 0, "none", True
    )
    return [met, Gather(renumbered, groups, 0), Gather(sizes, order, 0)]


FILES = ("specs/lib/ordering.yaml",)
LINES = {
    "first_extreme": "69 68 70 71 66 73",
    "extreme_position": "81 80 83 86 85 88 89 90 92",
    "extreme_and_position": "105 99 100 101 102 103 107",
    "reduced_sizes": "114 116",
    "midpoint": "124 123 125 126 128 129 130",
    "middle_value": "162 137 138 139 141 144 145 146 147 148 149 150 151 153 155 156 157 158 160 163",
    "order_key": "172 171 173 174 176 177",
    "leading_positions": "186 188",
    "run_starts": "198 196 200",
    "run_numbers": "208 209",
    "whole_sort": "216 218",
    "ties_in_order": "234 228 229 231 235",
    "sorting_positions": "244 247 246 243 248 250 249 243 251 252 243 254",
    "slices_as_rows": "265 262 263 267",
    "row_run_starts": "275 276",
    "run_lengths": "283 284",
    "distinct_groups": "296 293 294 298",
    "sorted_distinct": "311 309 312",
    "distinct_as_met": "323 319 320 321 324",
}
