"""Generated from lib/messages.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, layout

Reshape = b.Operation("Reshape", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def pooled_rows(rows: b.Value, targets: b.Value, count: b.Value, operation: b.Value) -> b.Value:
    """Combines the rows that are sent to each of `count` places. Where none goes there is 0."""
    if operation == "SUM":
        b.rule("pooled_rows()/summed")
        zeros: b.Value = layout.filled(0, [count, *rows.shape[1:]], rows.dtype)
        places: b.Value = Reshape(targets, [-1])
        sums: b.Value = indexing.scattered_slices(zeros, places, rows, 0, "sum", True)
        return sums

    if operation == "MEAN":
        b.rule("pooled_rows()/mean")
        zeros = layout.filled(0, [count, *rows.shape[1:]], rows.dtype)
        places = Reshape(targets, [-1])
        sums = indexing.scattered_slices(zeros, places, rows, 0, "sum", True)
        arrivals: b.Value = indexing.scattered_slices(
            layout.filled(0, [count], b.i32),
            places,
            layout.filled(1, places.shape, b.i32),
            0,
            "sum",
            True,
        )
        divisors: b.Value = indexing.laid_along(
            b.cast(b.max(arrivals, 1), rows.dtype), 0, rows.rank
        )
        return (
            sums / divisors
            if rows.dtype in b.FLOATS
            else arithmetic.truncated_quotient(sums, divisors)
        )

    b.rule("pooled_rows()/extreme")
    zeros = layout.filled(0, [count, *rows.shape[1:]], rows.dtype)
    places = Reshape(targets, [-1])
    firsts: b.Value = indexing.scattered_slices(zeros, places[::-1], rows[::-1], 0, "none", True)
    neutral: b.Value = -b.INF if operation == "MAX" else b.INF
    numeric: b.Value = b.select(rows != rows, neutral, rows) if rows.dtype in b.FLOATS else rows
    found: b.Value = indexing.scattered_slices(
        firsts, places, numeric, 0, "max" if operation == "MAX" else "min", True
    )
    return b.select(firsts != firsts, firsts, found) if rows.dtype in b.FLOATS else found


def edge_messages(first: b.Value, second: b.Value, operation: b.Value) -> b.Value:
    """Adds or multiplies two rows for each edge, which broadcast after the first axis."""
    b.rule("edge_messages()/general")
    rank: b.Value = b.max(first.rank, second.rank)
    left: b.Value
    right: b.Value
    left, right = [
        Unsqueeze(side, b.range(1, 1 + rank - side.rank)) for side in b.each([first, second])
    ]
    return left + right if operation == "ADD" else left * right


def receiver_count(nodes: b.Value, out_size: b.Value) -> b.Value:
    """The number of rows that was asked for, or if that is not positive, of nodes."""
    b.rule("receiver_count()/general")
    return b.select(out_size[0] > 0, out_size[0], nodes.shape[0])


FILES = ("specs/lib/messages.yaml",)
LINES = {
    "pooled_rows": "13 12 8 9 10 14 16 15 8 9 10 19 21 22 25 8 9 27 28 29 31 33",
    "edge_messages": "44 40 42 45",
    "receiver_count": "51 52",
}
