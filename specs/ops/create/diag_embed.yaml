version: 2
op: diag_embed
summary: Lays the last axis on a diagonal of new matrices, whose axes become `dim1` and `dim2`.
partwise: true

inputs:
  input: {dtypes: any}
attrs:
  offset: {type: int, default: 0}
  dim1: {type: int, default: -2}
  dim2: {type: int, default: -1}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, out: Out}

let:
  order: matrix_axes_last(input.rank + 1, dim1, dim2)

rules:
  general:
    out: order_undone(diagonal_matrices(input, offset, 0), order)

tests:
  call: paddle.diag_embed(input, offset, dim1, dim2)
  dtypes: [f32, f64, i32, i64]
  vary:
    input: [[2, 3], [4, 2, 3]]
    offset: [0, 1, -2]
    dim1: [-2, -1, 0]
    dim2: [-1, 0, 1]
  where: dim1 % (len(input) + 1) != dim2 % (len(input) + 1)
  examples:
    vector: {input: [3], dim1: 1, dim2: 0, offset: 1}
