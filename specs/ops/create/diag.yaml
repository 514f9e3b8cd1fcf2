version: 2
op: diag
summary: A matrix with a vector on one of its diagonals, or that diagonal of a matrix.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
attrs:
  offset: {type: int, default: 0}
  padding_value: {type: float, default: 0.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: diag_v2, x: X, out: Out}
  - {format: legacy, until: 2.5, x: Diagonal, out: Out}

rules:
  from_matrix:
    when: x.rank == 2
    out: read_diagonal(x, offset)
  to_matrix:
    out: diagonal_matrices(Reshape(x, [-1]), offset, padding_value)

tests:
  call: paddle.diag(x, offset, padding_value)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[3], [1], [3, 5], [5, 3]]
    offset: [0, 1, -2]
    padding_value: [0, 2.5]
  examples:
    non-finite: {x: [8], draw: {x: special}}
    zero-d: {x: [], formats: [pir]}
    complex:
      call: paddle.as_real(paddle.diag(paddle.as_complex(x), 1, 2.5))
      x: [3, 2]
      dynamic: {x: [0]}
      formats: [pir]
    first-version:
      release: '1.8'
      op: diag
      x: {values: [3, 4], dtype: i32}
      expect: {out: [[3, 0], [0, 4]]}
