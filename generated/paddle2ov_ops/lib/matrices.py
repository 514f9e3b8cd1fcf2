"""Generated from lib/matrices.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, diagonals

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Transpose = b.Operation("Transpose", 1)


def row_numbers(a: b.Value) -> b.Value:
    """The number of each row, as a column that broadcasts against the matrix."""
    b.rule("row_numbers()/general")
    return arithmetic.count_up(a.shape[-2], b.i64)[:, None]


def column_numbers(a: b.Value) -> b.Value:
    """The number of each column."""
    b.rule("column_numbers()/general")
    return arithmetic.count_up(a.shape[-1], b.i64)


def transposed(a: b.Value) -> b.Value:
    """Exchanges rows and columns."""
    b.rule("transposed()/general")
    return Transpose(a, [*b.range(a.rank - 2), a.rank - 1, a.rank - 2])


def identities(a: b.Value, rows: b.Value, columns: b.Value) -> b.Value:
    """An identity matrix of some size for each matrix of `a`."""
    b.rule("identities()/general")
    return Broadcast(
        b.cast(diagonals.diagonal_offsets(rows, columns) == 0, a.dtype),
        [*a.shape[:-2], rows, columns],
    )


def main_diagonal(a: b.Value) -> b.Value:
    """The entries on the diagonal of a matrix that is not wider than tall."""
    b.rule("main_diagonal()/general")
    return ReduceSum(b.select(row_numbers(a) == column_numbers(a), a, 0), [-2], keep_dims=False)


def mirrored_triangle(a: b.Value, upper: b.Value, sign: b.Value) -> b.Value:
    """Fills the other triangle of a square matrix from its upper or lower one."""
    b.rule("mirrored_triangle()/general")
    offsets: b.Value = diagonals.diagonal_offsets(a.shape[-2], a.shape[-1])
    return b.select(offsets >= 0 if upper else offsets <= 0, a, transposed(a) * sign)


def matrix_magnitude(a: b.Value) -> b.Value:
    """A divisor that brings the largest entry to 1, so that squares stay in range."""
    b.rule("matrix_magnitude()/general")
    largest: b.Value = ReduceMax(b.abs(a), [-2, -1], keep_dims=True)
    return b.select(largest > 0, largest, 1)


def real_form(a: b.Value) -> b.Value:
    """The real matrix of twice the size that adds and multiplies as a complex one does."""
    b.rule("real_form()/general")
    return Concat(Concat(a.real, -a.imag, axis=-1), Concat(a.imag, a.real, axis=-1), axis=-2)


def complex_form(a: b.Value, size: b.Value) -> b.Value:
    """Undoes `real_form` for a square matrix of a given size."""
    b.rule("complex_form()/general")
    return b.complex(a[..., :size, :size], a[..., size:, :size])


FILES = ("specs/lib/matrices.yaml",)
LINES = {
    "row_numbers": "8 9",
    "column_numbers": "15 16",
    "transposed": "23 24",
    "identities": "31 33",
    "main_diagonal": "41 42",
    "mirrored_triangle": "50 48 51",
    "matrix_magnitude": "60 58 61",
    "real_form": "68 69",
    "complex_form": "75 76",
}
