"""Generated from lib/scans.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing

Broadcast = b.Operation("Broadcast", 3)
Exp = b.Operation("Exp", 1)
Gather = b.Operation("Gather", 8)
Log = b.Operation("Log", 1)
ReduceSum = b.Operation("ReduceSum", 1)


def scan(state: b.Value, kind: b.Value, axis: b.Value, reverse: b.Value) -> b.Value:
    """Merges each element with all before it, or with `reverse` after it. Each step doubles the
    stretch that an element covers, so n elements take log2(n) steps.
    """
    length: b.Value = state[0].shape[axis]
    if b.known(length):
        b.rule("scan()/unrolled")
        distances: b.Value = [b.power(2, step) for step in b.range(31)]
        return b.fold(
            lambda partial, distance: scan_step(b.weighed(partial), kind, axis, reverse, distance),
            [distance for distance in b.each(distances) if distance < length],
            state,
        )

    b.rule("scan()/looped")
    distances = [b.power(2, step) for step in b.range(31)]
    table: b.Value = b.const(distances, b.i64)
    steps: b.Value = b.int(ReduceSum(b.cast(table < length, b.f32), [0]))
    return b.loop(
        lambda step, partial: scan_step(partial, kind, axis, reverse, b.int(table[step])),
        steps,
        state,
    )


def scan_step(
    state: b.Value, kind: b.Value, axis: b.Value, reverse: b.Value, distance: b.Value
) -> b.Value:
    """Merges each element with the one at some distance before it, where there is one."""
    b.rule("scan_step()/general")
    earlier: b.Value
    exists: b.Value
    earlier, exists = scan_neighbours(state, axis, reverse, distance)
    return [
        b.select(exists, merged, own)
        for merged, own in b.zip(scan_merge(earlier, state, kind), state)
    ]


def scan_neighbours(state: b.Value, axis: b.Value, reverse: b.Value, distance: b.Value) -> b.Value:
    """The state at some distance before each element, and whether that is within the axis."""
    b.rule("scan_neighbours()/general")
    length: b.Value = state[0].shape[axis]
    wanted: b.Value = arithmetic.count_up(length, b.i64) + (distance if reverse else -distance)
    nearest: b.Value = b.min(b.max(wanted, 0), length - 1)
    return [
        [Gather(part, nearest, axis) for part in b.each(state)],
        indexing.laid_along(wanted == nearest, axis, state[0].rank),
    ]


def exclusive_scan(
    x: b.Value, kind: b.Value, axis: b.Value, reverse: b.Value, initial: b.Value
) -> b.Value:
    """Like `scan` of one tensor, but without each element itself. The first gets `initial`."""
    b.rule("exclusive_scan()/general")
    earlier: b.Value
    exists: b.Value
    earlier, exists = scan_neighbours(scan([x], kind, axis, reverse), axis, reverse, 1)
    return b.select(exists, earlier[0], initial)


def scan_merge(earlier: b.Value, later: b.Value, kind: b.Value) -> b.Value:
    """Joins the states of two neighbouring stretches."""
    if kind == "product":
        b.rule("scan_merge()/product")
        a: b.Value = earlier[0]
        _b: b.Value = later[0]
        return [b.times(a, _b)]

    if kind == "log_sum_exp":
        b.rule("scan_merge()/log_sum_exp")
        a = earlier[0]
        _b = later[0]
        gap: b.Value = b.select(b.max(a, _b) == -b.INF, 0, b.abs(a - _b))
        return [b.select(gap != gap, gap, b.max(a, _b) + Log(1 + Exp(-gap)))]

    b.rule("scan_merge()/extreme")
    a = earlier[0]
    _b = later[0]
    is_no_worse: b.Value = _b >= a if kind == "largest" else _b <= a
    wins: b.Value = is_no_worse | (_b != _b) if _b.dtype in b.FLOATS else is_no_worse
    return [b.select(wins, new, old) for new, old in b.zip(later, earlier)]


def running_extreme(x: b.Value, kind: b.Value, axis: b.Value, dtype: b.Value) -> b.Value:
    """The `largest` or `smallest` value so far along an axis, and where it last stood."""
    if x.rank == 0:
        b.rule("running_extreme()/scalar")
        return [x, b.const(0, dtype)]

    b.rule("running_extreme()/general")
    positions: b.Value = Broadcast(
        indexing.laid_along(arithmetic.count_up(x.shape[axis], dtype), axis, x.rank), x.shape
    )
    return scan([x, positions], kind, axis, False)


FILES = ("specs/lib/scans.yaml",)
LINES = {
    "scan": "12 16 15 13 18 20 13 22 23 25",
    "scan_step": "34 32 36",
    "scan_neighbours": "48 44 45 46 50",
    "exclusive_scan": "59 57 60",
    "scan_merge": "71 70 67 68 72 74 73 67 68 76 77 78 67 68 80 81 82",
    "running_extreme": "92 91 93 94 89 95",
}
