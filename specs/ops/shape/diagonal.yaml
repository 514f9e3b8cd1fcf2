version: 2
op: diagonal
summary: A diagonal of the matrices that two axes span, as the last axis.
partwise: true
targets: [Transpose-1]

inputs:
  x: {dtypes: any}
attrs:
  offset: {type: int, default: 0}
  axis1: {type: int, default: 0}
  axis2: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: Input, out: Out}

rules:
  general:
    out: read_diagonal(Transpose(x, matrix_axes_last(x.rank, axis1, axis2)), offset)

tests:
  call: paddle.diagonal(x, offset, axis1, axis2)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[3, 5], [4, 3, 5], [5, 2, 4, 3]]
    offset: [0, 1, -2]
    axis1: [0, -1]
    axis2: [0, 1]
  where: axis1 % len(x) != axis2
  examples:
    outside: {axis1: 0, axis2: 1, vary: {offset: [7, -4]}}
