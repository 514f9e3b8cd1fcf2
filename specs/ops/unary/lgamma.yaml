op: lgamma
summary: The logarithm of the gamma function's magnitude.
extends: unary

rules:
  general:
    out: log_gamma(x)

tests:
  call: paddle.lgamma(x)
  draw: {x: [-6, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    extremes: {x: {values: [1e-20, -1e-20, 2.0, -3.0001, -100.5, 500.0, 1e20]}}
    roots: {call: paddle.lgamma(x) * 10, x: {values: [1.0, 2.0]}}   # magnified to show the series
