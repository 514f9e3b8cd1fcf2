"""Generated from lib/elimination.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, layout, matrices

Broadcast = b.Operation("Broadcast", 3)
GatherElements = b.Operation("GatherElements", 6)
Log = b.Operation("Log", 1)
ReduceProd = b.Operation("ReduceProd", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Sign = b.Operation("Sign", 1)
TopK = b.Operation("TopK", 11)


def lu_factors(a: b.Value) -> b.Value:
    """Gaussian elimination with LAPACK's choice of pivots. Gives both triangles in one matrix, and
    the row, counted from 0, that each step exchanged with its own.
    """
    b.rule("lu_factors()/general")
    steps: b.Value = b.min(a.shape[-2], a.shape[-1])
    return b.loop(
        lambda k, state: lu_step(state[0], state[1], k),
        steps,
        [a, layout.filled(0, [*a.shape[:-2], steps], b.i64)],
    )


def lu_step(a: b.Value, pivots: b.Value, k: b.Value) -> b.Value:
    """Brings the largest entry of column k onto the diagonal, and eliminates below it."""
    b.rule("lu_step()/general")
    rows: b.Value = arithmetic.count_up(a.shape[-2], b.i64)
    sizes: b.Value = b.select(rows >= k, b.abs(a[..., k]), -1)
    chosen: b.Value
    _, chosen = TopK(
        sizes, 1, axis=-1, mode="max", sort="value", index_element_type=b.i64, stable=True
    )
    ordered: b.Value = rows_exchanged(a, k, chosen)
    row: b.Value = ordered[..., k, None, :]
    pivot: b.Value = row[..., k, None]
    multipliers: b.Value = ordered[..., k, None] / b.select(pivot == 0, 1, pivot)
    eliminated: b.Value = b.select(
        matrices.column_numbers(a) == k, multipliers, ordered - multipliers * row
    )
    return [
        b.select((rows[:, None] > k) & (matrices.column_numbers(a) >= k), eliminated, ordered),
        b.select(matrices.column_numbers(pivots) == k, chosen, pivots),
    ]


def rows_exchanged(a: b.Value, k: b.Value, other: b.Value) -> b.Value:
    """Exchanges row k with another, which `other` names for each matrix, as [..., 1]."""
    b.rule("rows_exchanged()/general")
    rows: b.Value = arithmetic.count_up(a.shape[-2], b.i64)
    order: b.Value = b.select(rows == k, other, b.select(rows == other, k, rows))
    return GatherElements(a, Broadcast(order[..., None], a.shape), axis=a.rank - 2)


def pivots_applied(a: b.Value, pivots: b.Value) -> b.Value:
    """Makes the exchanges of rows that LAPACK's pivots, counted from 1, record."""
    b.rule("pivots_applied()/general")
    others: b.Value = b.cast(pivots, b.i64) - 1
    return b.loop(
        lambda k, state: rows_exchanged(state, k, others[..., k, None]), pivots.shape[-1], a
    )


def determinant_factors(a: b.Value) -> b.Value:
    """Numbers along the last axis whose product is the determinant."""
    b.rule("determinant_factors()/general")
    factors: b.Value
    pivots: b.Value
    factors, pivots = lu_factors(a)
    diagonal: b.Value = matrices.main_diagonal(factors)
    return b.select(pivots == matrices.column_numbers(a), diagonal, -diagonal)


def signed_log_determinant(a: b.Value) -> b.Value:
    """The sign of the determinant and the logarithm of its size, which cannot overflow."""
    b.rule("signed_log_determinant()/general")
    factors: b.Value = determinant_factors(a)
    return [
        ReduceProd(Sign(factors), [-1], keep_dims=False),
        ReduceSum(Log(b.abs(factors)), [-1], keep_dims=False),
    ]


def substituted(a: b.Value, _b: b.Value, upper: b.Value, unit: b.Value) -> b.Value:
    """Solves a x = b, reading only one triangle of `a`, and its diagonal unless that is 1."""
    b.rule("substituted()/general")
    size: b.Value = a.shape[-1]
    sides: b.Value = Broadcast(_b, [*a.shape[:-2], 1, 1], mode="bidirectional")
    return b.loop(
        lambda k, state: substitution_step(a, state, size - 1 - k if upper else k, upper, unit),
        size,
        sides,
    )


def substitution_step(
    a: b.Value, _b: b.Value, k: b.Value, upper: b.Value, unit: b.Value
) -> b.Value:
    """Solves row k, and takes it out of the rows that are still unsolved."""
    b.rule("substitution_step()/general")
    rows: b.Value = matrices.row_numbers(_b)
    column: b.Value = a[..., k, None]
    solved: b.Value = _b[..., k, None, :] if unit else _b[..., k, None, :] / column[..., k, None, :]
    return b.select(
        rows == k,
        solved,
        b.select(rows < k if upper else rows > k, _b - b.times(column, solved), _b),
    )


FILES = ("specs/lib/elimination.yaml",)
LINES = {
    "lu_factors": "13 11 15",
    "lu_step": "33 23 24 26 27 28 29 30 31 35",
    "rows_exchanged": "46 43 44 47",
    "pivots_applied": "55 53 57",
    "determinant_factors": "67 64 65 68",
    "signed_log_determinant": "77 75 79",
    "substituted": "90 87 88 92",
    "substitution_step": "103 99 100 101 105",
}
