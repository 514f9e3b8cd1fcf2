version: 2
op: thresholded_relu
summary: Replaces the values up to a threshold with a fixed one.
extends: real_function

attrs:
  threshold: {type: float, default: 1.0}
  value: {type: float, default: 0.0}

rules:
  general:                              # Paddle multiplies by a mask, which makes NaN of -inf
    out: select(x > -INF, select(x <= threshold, value, x), NAN)

tests:
  call: F.thresholded_relu(x, threshold)
  draw: {x: halves}
  vary: {threshold: [1.0, -0.5]}
  examples:
    on-the-threshold: {x: {values: [0.5, 1.0, 1.5, .nan, .inf, -.inf]}}
    value: {call: 'F.thresholded_relu(x, 0.5, -7.0)', formats: [pir], x: [12]}
