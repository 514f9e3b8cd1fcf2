version: 2
op: eye
summary: A matrix with ones on its main diagonal, which is square where the columns are -1.

inputs:
  num_rows: {type: int}
  num_columns: {type: int, default: -1}
attrs:
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, out: Out}

let:
  columns: select(num_columns == -1, num_rows, num_columns)

rules:
  general:
    out: cast(diagonal_offsets(num_rows, columns) == 0, dtype)

tests:
  call: paddle.eye(num_rows, num_columns, dtype)
  fed: {num_rows: [one], num_columns: [one]}
  vary:
    num_rows: [1, 3, 20]
    num_columns: [2, 20]
    dtype: [f32, f64, i32, i64]
  examples:
    square:
      call:
        pir: paddle._C_ops.eye(3, -1, paddle.float32, paddle.CPUPlace())
        legacy: legacy_op('eye', 'Out', num_rows=3)
    empty: {num_rows: 0, formats: [pir]}
    complex:
      call: paddle.as_real(paddle.eye(2, 3, dtype))
      vary: {dtype: [c64, c128]}
      formats: [pir]
