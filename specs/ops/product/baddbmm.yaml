version: 2
op: baddbmm
summary: A scaled batch of matrix products plus a scaled addend.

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
  - {format: legacy, since: '3.0', input: Input, x: X, y: Y, beta: Beta, alpha: Alpha, out: Out}

rules:
  general:
    out: product_plus(input, x, y, alpha, beta)

tests:
  call: paddle.baddbmm(input, x, y, beta=beta, alpha=alpha)
  formats: [pir]
  dtypes: [f32, f64]
  dynamic: {input: [], x: [], y: []}
  vary:
    input: [[5, 2, 4], [1, 1, 4], [5, 2, 1]]
    x: [[5, 2, 3]]
    y: [[5, 3, 4]]
    alpha: [1.0, -0.5]
    beta: [1.0, 0.0, 2.5]
  examples:
    addend-unread: {beta: 0.0, draw: {input: special}}
    legacy:
      release: '3.0'
      op: legacy baddbmm
      input: {values: [[[1]]]}
      x: {values: [[[1, 2]]]}
      y: {values: [[[3], [4]]]}
      alpha: 2.0
      beta: 3.0
      expect: {out: [[[25]]]}
