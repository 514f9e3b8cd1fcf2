"""Generated from lib/selection.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, layout, ordering, reduction

BitwiseRightShift = b.Operation("BitwiseRightShift", 15)
CumSum = b.Operation("CumSum", 3)
GatherElements = b.Operation("GatherElements", 6)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)
Slice = b.Operation("Slice", 8)


def outranks(a: b.Value, _b: b.Value, largest: b.Value) -> b.Value:
    """Whether one key comes strictly before another."""
    b.rule("outranks()/general")
    return _b < a if largest else a < _b


def keys_at(key: b.Value, order: b.Value, spots: b.Value, axis: b.Value) -> b.Value:
    """The keys that now stand at some places."""
    b.rule("keys_at()/general")
    return GatherElements(key, GatherElements(order, spots, axis=axis), axis=axis)


def with_pair_swapped(
    order: b.Value, a: b.Value, _b: b.Value, at: b.Value, axis: b.Value
) -> b.Value:
    """Exchanges the elements at two places of each row."""
    b.rule("with_pair_swapped()/general")
    return GatherElements(order, b.select(at == a, _b, b.select(at == _b, a, at)), axis=axis)


def median_of_three(
    key: b.Value, order: b.Value, first: b.Value, last: b.Value, axis: b.Value, largest: b.Value
) -> b.Value:
    """Which of the second, the middle and the last place of a stretch holds their median."""
    b.rule("median_of_three()/general")
    spots: b.Value = [b.min(first + 1, last - 1), BitwiseRightShift(first + last, 1), last - 1]
    a: b.Value
    _b: b.Value
    c: b.Value
    a, _b, c = [keys_at(key, order, spot, axis) for spot in b.each(spots)]
    a_before_c: b.Value = outranks(a, c, largest)
    b_before_c: b.Value = outranks(_b, c, largest)
    return b.select(
        outranks(a, _b, largest),
        b.select(b_before_c, spots[1], b.select(a_before_c, spots[2], spots[0])),
        b.select(a_before_c, spots[0], b.select(b_before_c, spots[2], spots[1])),
    )


def places_by_turn(turns: b.Value, wanted: b.Value, at: b.Value, axis: b.Value) -> b.Value:
    """Looks up the places that have the wanted turns. Turns count from 1, and 0 is none."""
    b.rule("places_by_turn()/general")
    table: b.Value = ScatterElementsUpdate(
        turns, turns, layout.spread(at, turns.shape), axis, reduction="none", use_init_val=True
    )
    return GatherElements(table, wanted, axis=axis)


def hoare_partition(
    key: b.Value, state: b.Value, k: b.Value, at: b.Value, axis: b.Value, largest: b.Value
) -> b.Value:
    """Splits each stretch of more than three around a pivot, and keeps open the part with the k-th
    place. One scan stops at whatever is not before the pivot, another from the right at
    whatever is not after it, and their stops change places turn by turn until the scans cross.
    """
    b.rule("hoare_partition()/general")
    previous: b.Value
    first: b.Value
    last: b.Value
    previous, first, last = state
    long: b.Value = last - first > 3
    median: b.Value = b.select(
        long, median_of_three(key, previous, first, last, axis, largest), first
    )
    order: b.Value = with_pair_swapped(previous, first, median, at, axis)
    keys: b.Value = GatherElements(key, order, axis=axis)
    pivot: b.Value = GatherElements(keys, first, axis=axis)
    inside: b.Value = b.cast(long & (first < at) & (at < last), b.i32)
    left_stop: b.Value = b.select(outranks(keys, pivot, largest), 0, inside)
    right_stop: b.Value = b.select(outranks(pivot, keys, largest), 0, inside)
    lefts: b.Value = CumSum(left_stop, axis, exclusive=False, reverse=False)
    rights: b.Value = CumSum(right_stop, axis, exclusive=False, reverse=True)
    left_turn: b.Value = lefts * left_stop
    right_turn: b.Value = rights * right_stop
    goes_right: b.Value = (left_stop > 0) & (lefts <= rights - right_stop)
    goes_left: b.Value = (right_stop > 0) & (rights <= lefts - left_stop)
    source: b.Value = b.select(
        goes_right,
        places_by_turn(right_turn, left_turn, at, axis),
        b.select(goes_left, places_by_turn(left_turn, right_turn, at, axis), at),
    )
    cut: b.Value = ordering.first_extreme(
        b.select(goes_left, 1, b.select(goes_right, 0, left_stop)), axis, "max", b.i32
    )
    return [
        GatherElements(order, source, axis=axis),
        b.select(long & (cut < k), cut, first),
        b.select(long & (cut >= k), cut, last),
    ]


def with_neighbours_sorted(
    key: b.Value,
    order: b.Value,
    spot: b.Value,
    last: b.Value,
    at: b.Value,
    axis: b.Value,
    largest: b.Value,
) -> b.Value:
    """Puts the element at a place and the next in order, if both lie before `last`."""
    b.rule("with_neighbours_sorted()/general")
    a: b.Value
    _b: b.Value
    a, _b = [b.min(place, last - 1) for place in b.each([spot, spot + 1])]
    reversed: b.Value = outranks(
        keys_at(key, order, _b, axis), keys_at(key, order, a, axis), largest
    )
    return with_pair_swapped(order, a, b.select(reversed, _b, a), at, axis)


def nth_element_order(key: b.Value, k: b.Value, axis: b.Value, largest: b.Value) -> b.Value:
    """The positions, in the order in which std::nth_element leaves them for the k-th place."""
    b.rule("nth_element_order()/general")
    length: b.Value = key.shape[axis]
    at: b.Value = indexing.laid_along(arithmetic.count_up(length, b.i32), axis, key.rank)
    one_per_row: b.Value = ordering.reduced_sizes(key, [axis], True)
    order: b.Value
    first: b.Value
    last: b.Value
    order, first, last = b.loop(
        lambda _, state: hoare_partition(key, state, k, at, axis, largest),
        length,
        [
            layout.spread(at, key.shape),
            layout.filled(0, one_per_row, b.i32),
            layout.filled(length, one_per_row, b.i32),
        ],
        lambda state: ReduceLogicalOr(state[2] - state[1] > 3, b.range(key.rank), keep_dims=False),
    )
    return b.fold(
        lambda state, step: with_neighbours_sorted(
            key, state, first + step, last, at, axis, largest
        ),
        [0, 1, 0],
        order,
    )


def quickselected(key: b.Value, k: b.Value, axis: b.Value, largest: b.Value) -> b.Value:
    """The positions that std::nth_element moves to the first k places, sorted by their keys."""
    b.rule("quickselected()/general")
    chosen: b.Value = Slice(nth_element_order(key, k, axis, largest), [0], [k], [1], [axis])
    ranking: b.Value = ordering.leading_positions(
        GatherElements(key, chosen, axis=axis), k, axis, largest
    )
    return b.cast(GatherElements(chosen, ranking, axis=axis), b.i64)


def with_ties_selected(
    x: b.Value, positions: b.Value, k: b.Value, axis: b.Value, largest: b.Value
) -> b.Value:
    """Replaces the positions of the k leading values by Paddle's choice, but only when a value
    that was left out equals the k-th. Paddle selects so where k is at least 1/64 of the axis.
    """
    length: b.Value = x.shape[axis]
    applies: b.Value = (k * 64 >= length) & (k < length) & (k > 0)
    if layout.is_exactly(k, 1) or layout.is_exactly(k, 0) or (b.known(applies) and (not applies)):
        b.rule("with_ties_selected()/never")
        return positions

    b.rule("with_ties_selected()/when_tied")
    key: b.Value = ordering.order_key(x)
    kth: b.Value = GatherElements(key, Slice(positions, [-1], [b.INT_MAX], [1], [axis]), axis=axis)
    beaten: b.Value = reduction.sum_over(b.cast(outranks(kth, key, largest), b.i32), [axis], True)
    tied: b.Value = ReduceLogicalOr(beaten < length - k, b.range(x.rank), keep_dims=False)
    return b.branch(
        tied & (applies & (x.size > 0)),
        lambda: quickselected(key, k, axis, largest),
        lambda: positions,
    )


FILES = ("specs/lib/selection.yaml",)
LINES = {
    "outranks": "11 12",
    "keys_at": "19 20",
    "with_pair_swapped": "27 28",
    "median_of_three": "40 35 36 37 38 42",
    "places_by_turn": "55 52 56",
    "hoare_partition": "88 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 82 86 90",
    "with_neighbours_sorted": "100 97 98 101",
    "nth_element_order": "116 108 109 110 112 118",
    "quickselected": "129 126 127 130",
    "with_ties_selected": "139 140 143 142 144 145 147 148 149 150 152",
}
