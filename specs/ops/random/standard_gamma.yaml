version: 2
op: standard_gamma
summary: Draws from the gamma distribution of each shape parameter, with a scale of 1.
extends: unary
targets: [Exp-1]

names:
  - {format: legacy, since: 3.0, x: x, out: out}

rules:
  general:                              # as in Paddle, a draw is never below the least normal f32
    out: cast(max(Exp(random_log_gamma(cast(x, f32))), 1.17549435e-38), x.dtype)

tests:
  formats: [pir]
  call: paddle.standard_gamma(x)
  random: true
  draw: {x: [2, 3]}
  vary: {x: [[200, 250]]}
  examples:
    small: {call: paddle.log(paddle.standard_gamma(x)), x: {shape: [50000], draw: [0.4, 0.5]}}
    large: {x: {shape: [4000], draw: [900, 901]}}
    legacy:
      release: 3.3
      op: legacy standard_gamma
      x: {values: [1e-12, 1e12]}
      expect: {out: [0.0, 1e12]}
      random: false
