version: 2
op: digamma
summary: The derivative of the logarithm of the gamma function.
extends: unary

rules:
  general:
    out: log_gamma_slope(x)

tests:
  call: paddle.digamma(x)
  draw: {x: [0, 9]}
  examples:
    negative: {x: {values: [-0.3, -1.0, -2.5, -7.9, -100.25, -1e-8]}}
    extremes: {x: {values: [1e-8, 1e3, 1e30, .inf, -.inf, .nan]}}
    zero: {x: {values: [0.0]}, formats: [pir]}   # Paddle 2 gives NaN at this pole
    root:                               # magnified to show the series
      call: paddle.digamma(x) * 30
      x: {values: [1.4616321], dtype: f64}
