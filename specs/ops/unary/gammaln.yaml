op: gammaln
summary: The logarithm of the gamma function's magnitude, as `lgamma`.
extends: unary
formats: [pir]

rules:
  general:
    out: log_gamma(x)

tests:
  call: paddle.gammaln(x)
  draw: {x: [-6, 9]}
