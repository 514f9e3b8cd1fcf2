"""Generated from lib/diagonals.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def diagonal_offsets(rows: b.Value, columns: b.Value) -> b.Value:
    """For each cell of a matrix, which diagonal it is on. Those above the main are positive."""
    b.rule("diagonal_offsets()/general")
    return arithmetic.count_up(columns, b.i64) - arithmetic.count_up(rows, b.i64)[:, None]


def diagonal_length(rows: b.Value, columns: b.Value, offset: b.Value) -> b.Value:
    """How many cells of a matrix lie on a diagonal."""
    b.rule("diagonal_length()/general")
    return b.max(b.min(rows + b.min(offset, 0), columns - b.max(offset, 0)), 0)


def matrix_axes_last(rank: b.Value, first: b.Value, second: b.Value) -> b.Value:
    """The order of axes that moves two of them to the end."""
    b.rule("matrix_axes_last()/general")
    pair: b.Value = [first % rank, second % rank]
    return [i for i in b.range(rank) if i not in pair] + pair


def order_undone(x: b.Value, order: b.Value) -> b.Value:
    """Undoes a transposition to this order of axes."""
    b.rule("order_undone()/general")
    return Transpose(x, [pair[1] for pair in b.each(b.sorted(b.zip(order, b.range(x.rank))))])


def read_diagonal(matrices: b.Value, offset: b.Value) -> b.Value:
    """A diagonal of the matrices in the last two axes."""
    b.rule("read_diagonal()/general")
    rows: b.Value
    columns: b.Value
    rows, columns = matrices.shape[-2:]
    first: b.Value = offset if offset >= 0 else -offset * columns
    cells: b.Value = (
        arithmetic.count_up(diagonal_length(rows, columns, offset), b.i64) * (columns + 1) + first
    )
    flat: b.Value = Reshape(matrices, matrices.shape[:-2] + [rows * columns])
    return Gather(flat, cells, -1)


def write_diagonal(
    values: b.Value, offset: b.Value, rows: b.Value, columns: b.Value, background: b.Value
) -> b.Value:
    """Matrices with the last axis of `values` on a diagonal, and `background` elsewhere."""
    b.rule("write_diagonal()/general")
    missing: b.Value = (rows if offset >= 0 else columns) - values.shape[-1]
    line: b.Value = Pad(
        values,
        b.times([0], values.rank),
        b.times([0], values.rank - 1) + [missing],
        pad_mode="constant",
    )
    lined_up: b.Value = line[..., None] if offset >= 0 else line[..., None, :]
    return b.select(diagonal_offsets(rows, columns) == offset, lined_up, background)


def diagonal_matrices(values: b.Value, offset: b.Value, padding: b.Value) -> b.Value:
    """The smallest square matrices with the last axis of `values` on a diagonal."""
    b.rule("diagonal_matrices()/general")
    side: b.Value = values.shape[-1] + b.abs(offset)
    return write_diagonal(values, offset, side, side, b.const(padding, values.dtype))


FILES = ("specs/lib/diagonals.yaml",)
LINES = {
    "diagonal_offsets": "7 8",
    "diagonal_length": "14 15",
    "matrix_axes_last": "23 21 24",
    "order_undone": "31 32",
    "read_diagonal": "44 39 40 41 42 45",
    "write_diagonal": "57 53 54 55 58",
    "diagonal_matrices": "66 64 67",
}
