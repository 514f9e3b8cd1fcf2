version: 2
op: logsigmoid
summary: The logarithm of the sigmoid.
extends: real_function
targets: [SoftPlus-4]

rules:
  general:                              # Paddle subtracts infinities for -inf
    out: select(x > -INF, -SoftPlus(-x), NAN)

tests:
  call: F.log_sigmoid(x)
  examples:
    extremes: {x: {values: [-.inf, -1e30, -100.0, -15.0, 0.0, 15.0, 100.0, .inf, .nan]}}
