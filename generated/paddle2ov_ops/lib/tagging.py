"""Generated from lib/tagging.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
GatherND = b.Operation("GatherND", 8)
GatherTree = b.Operation("GatherTree", 1)
Range = b.Operation("Range", 4)
ReduceMax = b.Operation("ReduceMax", 1)
ScatterUpdate = b.Operation("ScatterUpdate", 3)
Squeeze = b.Operation("Squeeze", 1)
TopK = b.Operation("TopK", 11)
Transpose = b.Operation("Transpose", 1)


def best_tags(
    emissions: b.Value, transitions: b.Value, opening: b.Value, closing: b.Value, lengths: b.Value
) -> b.Value:
    """The Viterbi search over [batch, time, tags] scores. Gives each sequence's best score, and
    its tags, with zeros after its end. `opening` and `closing` score the first and last tag,
    and may be None.
    """
    b.rule("best_tags()/general")
    batch: b.Value
    time: b.Value
    tags: b.Value
    batch, time, tags = emissions.shape
    grid: b.Value = [time, batch, tags]
    first: b.Value = emissions[:, 0] if opening is None else emissions[:, 0] + opening
    longest: b.Value = b.int(ReduceMax(lengths, [0], keep_dims=False))
    reached: b.Value
    parents: b.Value
    reached, parents = b.loop(
        lambda i, state: viterbi_step(i + 1, state[0], state[1], emissions, transitions, lengths),
        b.max(longest, 1) - 1,
        [first, Broadcast(b.const(0, b.i32), grid)],
    )
    totals: b.Value = (
        reached if closing is None else reached + b.select(lengths[:, None] > 0, closing, 0)
    )
    score: b.Value
    last: b.Value
    score, last = best_along(totals, 1)
    paths: b.Value = GatherTree(
        Broadcast(Range(0, tags, 1, output_type=b.i32), grid),
        parents,
        b.cast(lengths, b.i32),
        b.const(-1, b.i32),
    )
    path: b.Value = GatherND(Transpose(paths, [1, 2, 0]), last[:, None], batch_dims=1)
    return [score, b.select(within_lengths(lengths, time), b.cast(path, b.i64), 0)]


def viterbi_step(
    step: b.Value,
    reached: b.Value,
    parents: b.Value,
    emissions: b.Value,
    transitions: b.Value,
    lengths: b.Value,
) -> b.Value:
    """Extends the best paths by one step, and notes which tag each came from."""
    b.rule("viterbi_step()/general")
    best: b.Value
    parent: b.Value
    best, parent = best_along(reached[..., None] + transitions, 1)
    return [
        b.select(lengths[:, None] > step, best + emissions[:, step], reached),
        ScatterUpdate(parents, [step], parent[None], 0),
    ]


def best_along(scores: b.Value, axis: b.Value) -> b.Value:
    """The highest score along an axis, and the first position that has it."""
    b.rule("best_along()/general")
    numeric: b.Value = b.select(scores != scores, -b.INF, scores)
    found: b.Value = TopK(
        numeric, 1, axis=axis, mode="max", sort="value", index_element_type=b.i32, stable=True
    )
    return [Squeeze(part, [axis]) for part in b.each(found)]


def within_lengths(lengths: b.Value, time: b.Value) -> b.Value:
    """Which of the [batch, time] positions come before the end of their sequence."""
    b.rule("within_lengths()/general")
    return Range(0, time, 1, output_type=b.i64) < lengths[:, None]


FILES = ("specs/lib/tagging.yaml",)
LINES = {
    "best_tags": "26 11 12 13 14 16 18 19 22 24 27",
    "viterbi_step": "36 34 38",
    "best_along": "50 46 48 51",
    "within_lengths": "58 59",
}
