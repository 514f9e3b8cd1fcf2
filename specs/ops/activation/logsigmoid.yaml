version: 2
op: logsigmoid
summary: The logarithm of the sigmoid.
extends: real_or_complex
targets: [SoftPlus-4]

flags:
  principal: A complex result is the principal logarithm.
  shifted_by_sign: Where the real part is not positive, it is x less the principal log(exp(x) + 1).

names:
  - {format: pir, since: 3.3, sets: [principal]}
  - {format: pir, until: 3.3}
  - {format: legacy, until: 3.0, sets: [shifted_by_sign]}
  - {format: legacy, since: 3.0}

let:
  direct: -complex_log(complex_exp(-x) + 1)

rules:
  complex:
    when: x.dtype in [c64, c128] and (principal or shifted_by_sign)
    out: direct if principal else select(x.real > 0, direct, x - complex_log(complex_exp(x) + 1))
  unknown_branch:
    when: x.dtype in [c64, c128]
    refuse: Paddle 2.6 and 3.3 take other branches of its logarithm, and this file is of neither
  real:                                 # Paddle subtracts infinities for -inf
    out: select(x > -INF, -SoftPlus(-x), NAN)

tests:
  call: F.log_sigmoid(x)
  examples:
    complex:
      call: paddle.as_real(F.log_sigmoid(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [24, 2], draw: [-6, 6]}
    before-3-3: {release: '3.2', x: {values: [0.0]}, expect: {out: [-0.693147]}}
    legacy-of-paddle-3:
      release: '3.0'
      op: legacy logsigmoid
      x: {values: [1.0], dtype: c64}
      weights: [x]
      refused: other branches
    extremes: {x: {values: [-.inf, -1e30, -100.0, -15.0, 0.0, 15.0, 100.0, .inf, .nan]}}
