version: 2
op: renorm
summary: Scales down each slice along an axis whose norm is above a limit.
extends: unary

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  p: {type: float}
  axis: {type: int}
  max_norm: {type: float}

let:
  others: '[at for at in range(x.rank) if at != axis % x.rank]'
  size: norm_over(x, p, others, True) if others else abs(x)

rules:
  degenerate:
    when: p == 0 or abs(p) == INF
    refuse: its order is 0 or infinite, for which Paddle's kernel does not compute a norm
  general:
    out: x * select(size > max_norm, max_norm / size, 1)

tests:
  call: paddle.renorm(x, p, axis, max_norm)
  dtypes: [f32, f64]
  vary:
    x: [[5], [6, 2], [2, 3, 4]]
    p: [1.0, 2.0, 3.5]
    axis: [0, -1]
    max_norm: [1.5, 4.0]
  examples:
    degenerate: {vary: {p: [0.0, .inf]}, refused: does not compute a norm}
