version: 2
op: lgamma
summary: The logarithm of the gamma function's magnitude.
extends: unary

rules:
  general:
    out: log_gamma(x)

tests:
  call: paddle.lgamma(x)
  draw: {x: [0, 9]}
  examples:
    # Near a pole, rounding an f64 input to the CPU plugin's f32 already changes the result.
    negative: {x: {shape: [40], draw: [-6, 0]}, dtypes: [f32]}
    special: {x: {shape: [16], draw: special}}
    extremes: {x: {values: [1e-20, -1e-20, 2.0, -3.0001, -100.5, 500.0, 1e20]}}
    roots: {call: paddle.lgamma(x) * 10, x: {values: [1.0, 2.0]}}   # magnified to show the series
