op: exp
summary: Raises e to each value.
extends: promoting_function
targets: [Exp-1]
limits: ['The CPU plugin''s Exp gives infinity for NaN, and from 88.4 rather than 88.7 on.']

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_exp(x)
  real:
    out: Exp(real)

tests:
  call: paddle.exp(x)
  examples:
    extremes: {x: {values: [-.inf, -100.0, 0.0, 88.0, 100.0, .inf]}}
    complex:
      call: paddle.as_real(paddle.exp(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
