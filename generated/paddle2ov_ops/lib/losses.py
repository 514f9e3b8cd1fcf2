"""Generated from lib/losses.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, matrices

Concat = b.Operation("Concat", 1)
Exp = b.Operation("Exp", 1)
Gather = b.Operation("Gather", 8)
GatherElements = b.Operation("GatherElements", 6)
Log = b.Operation("Log", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def loss_total(losses: b.Value, recorded: b.Value) -> b.Value:
    """The sum of all elements. Until 2.5 it was recorded as [1], not 0-D."""
    b.rule("loss_total()/general")
    return ReduceSum(Reshape(losses, [-1]), [0], keep_dims=recorded == 1)


def reduced_loss(losses: b.Value, reduction: b.Value, recorded: b.Value) -> b.Value:
    """Losses as they are, or their sum, their mean, or their sum for each row of the batch."""
    if reduction == "none":
        b.rule("reduced_loss()/each")
        return losses

    if reduction == "mean":
        b.rule("reduced_loss()/mean")
        total: b.Value = loss_total(losses, recorded)
        return total / losses.size

    if reduction == "batchmean":
        b.rule("reduced_loss()/batch_mean")
        total = loss_total(losses, recorded)
        return total / losses.shape[0]

    b.rule("reduced_loss()/summed")
    total = loss_total(losses, recorded)
    return total


def at_labels(scores: b.Value, labels: b.Value, axis: b.Value, ignore_index: b.Value) -> b.Value:
    """The score of each label along an axis, where the labels have size 1. Ignored is 0."""
    b.rule("at_labels()/general")
    classes: b.Value = b.cast(labels, b.i64)
    ignored: b.Value = classes == ignore_index
    return b.select(ignored, 0, GatherElements(scores, b.select(ignored, 0, classes), axis=axis))


def bounded_log(x: b.Value) -> b.Value:
    """The logarithm, with -1e20 for that of 0, so that a weight of 0 cancels it."""
    b.rule("bounded_log()/general")
    return b.select(x == 0, -1e20, Log(x))


def cross_entropy_of(
    logarithms: b.Value, label: b.Value, soft_label: b.Value, axis: b.Value, ignore_index: b.Value
) -> b.Value:
    """The cross entropy along an axis, from log-probabilities and classes or distributions."""
    if soft_label:
        b.rule("cross_entropy_of()/distributions")
        return -ReduceSum(label * logarithms, [axis], keep_dims=True)

    b.rule("cross_entropy_of()/classes")
    return -at_labels(logarithms, label, axis, ignore_index)


def log_of_sum(terms: b.Value) -> b.Value:
    """Adds probabilities that are given, and returned, as finite logarithms."""
    b.rule("log_of_sum()/general")
    largest: b.Value = b.max(terms)
    return largest + Log(b.sum([Exp(term - largest) for term in b.each(terms)]))


def moved_along(rows: b.Value, distance: b.Value, value: b.Value) -> b.Value:
    """Moves each row of a matrix to the right, and fills the gap with a value."""
    b.rule("moved_along()/general")
    sources: b.Value = matrices.column_numbers(rows) - distance
    return b.select(sources < 0, value, Gather(rows, b.max(sources, 0), 1))


def taken_by_row(rows: b.Value, positions: b.Value) -> b.Value:
    """From each row of a matrix, the elements at that row's own positions."""
    b.rule("taken_by_row()/general")
    return GatherElements(rows, positions, axis=1)


def with_spare_column(tokens: b.Value) -> b.Value:
    """Appends a column of zeros to a matrix of tokens, so that it is never empty."""
    b.rule("with_spare_column()/general")
    return Concat(b.cast(tokens, b.i64), layout.filled(0, [tokens.shape[0], 1], b.i64), axis=1)


FILES = ("specs/lib/losses.yaml",)
LINES = {
    "loss_total": "8 9",
    "reduced_loss": "18 17 19 21 20 15 22 24 23 15 25 26 15 27",
    "at_labels": "37 34 35 38",
    "bounded_log": "45 46",
    "cross_entropy_of": "54 53 55 56 57",
    "log_of_sum": "66 64 67",
    "moved_along": "76 74 77",
    "taken_by_row": "84 85",
    "with_spare_column": "92 93",
}
