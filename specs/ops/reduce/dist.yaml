version: 2
op: dist
summary: The vector norm of the difference of two tensors.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
  y: {dtypes: [f16, bf16, f32, f64]}
attrs:
  p: {type: float, default: 2.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

rules:
  general:
    out: as_recorded(norm_over(Reshape(x - y, [-1]), p, [0], False), recorded_rank(out))

tests:
  call: paddle.dist(x, y, p)
  dtypes: [f32, f64]
  draw: {x: halves, y: halves}
  vary:
    x: [[], [2, 3, 4]]
    y: [[], [3, 1]]
    p: [2.0, 1.0, 0.0, .inf, -.inf, 2.5]
  examples:
    one-element: {release: '2.4', x: {values: [4.0, 5.0]}, y: {values: [1.0]}, expect: {out: [5]}}
