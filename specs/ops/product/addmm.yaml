version: 2
op: addmm
summary: A scaled matrix product plus a scaled addend.

inputs:
  input: {dtypes: [f32, f64, f16, bf16]}
  x: {dtypes: [f32, f64, f16, bf16]}
  y: {dtypes: [f32, f64, f16, bf16]}
attrs:
  beta: {type: float, default: 1.0}
  alpha: {type: float, default: 1.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, x: X, y: Y, beta: Beta, alpha: Alpha, out: Out}

rules:
  general:
    out: product_plus(input, x, y, alpha, beta)

tests:
  call: paddle.addmm(input, x, y, beta=beta, alpha=alpha)
  dtypes: [f32, f64]
  dynamic: {input: [], x: [], y: []}
  vary:
    input: [[2, 4], [1, 4], [2, 1], [4]]
    x: [[2, 3]]
    y: [[3, 4]]
    alpha: [1.0, -0.5]
    beta: [1.0, 0.0, 2.5]
  examples:
    addend-unread: {beta: 0.0, draw: {input: special}}
