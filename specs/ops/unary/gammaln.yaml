version: 2
op: gammaln
summary: The logarithm of the gamma function's magnitude, as `lgamma`.
extends: unary

names:
  - {format: legacy, since: 3.0, x: x, out: out}

rules:
  general:
    out: log_gamma(x)

tests:
  formats: [pir]
  call: paddle.gammaln(x)
  draw: {x: [0, 9]}
  examples:
    negative: {x: {shape: [40], draw: [-6, 0]}, dtypes: [f32]}
    legacy:
      release: 3.3
      op: legacy gammaln
      x: {values: [1.0, 5.0]}
      expect: {out: [0.0, 3.1780538]}
