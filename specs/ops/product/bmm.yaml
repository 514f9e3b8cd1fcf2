version: 2
op: bmm
summary: The matrix products of two batches of matrices.
targets: [MatMul-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  y: {dtypes: [f32, f64, f16, bf16]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

rules:
  general:
    out: MatMul(x, y)

tests:
  call: paddle.bmm(x, y)
  dtypes: [f32, f64]
  vary:
    x: [[2, 3, 4]]
    y: [[2, 4, 5], [2, 4, 1]]
