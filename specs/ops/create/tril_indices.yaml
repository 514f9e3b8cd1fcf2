version: 2
op: tril_indices
summary: The rows and the columns of the cells on and below, or on and above, a diagonal.
targets: [NonZero-3, Reshape-1]

attrs:
  rows: {type: int, default: 0}
  cols: {type: int, default: 0}
  offset: {type: int, default: 0}
  dtype: {type: dtype, default: i64}
outputs:
  out: {dtype: dtype}

flags:
  upper: Takes the cells above the diagonal.

names:
  - {format: pir}
  - {format: pir, op: triu_indices, rows: row, cols: col, sets: [upper]}
  - {format: legacy}
  - {format: legacy, op: triu_indices, rows: row, cols: col, sets: [upper]}

let:
  offsets: diagonal_offsets(rows, cols)
  cells: NonZero(offsets >= offset if upper else offsets <= offset, output_type=i64)
  diagonals: range(offset, cols) if upper else range(-rows, offset + 1)
  count: sum([diagonal_length(rows, cols, diagonal) for diagonal in diagonals])

rules:
  general:
    out: cast(Reshape(cells, [2, count]), dtype)

tests:
  call: getattr(paddle, triangle)(rows, cols, offset, dtype)
  vary:
    triangle: [tril_indices, triu_indices]
    rows: [3, 20]
    cols: [4, 15]
    offset: [0, 2, -1]
    dtype: [i32, i64]
  examples:
    none: {offset: -5, formats: [pir]}
    all: {triangle: triu_indices, offset: -5}
