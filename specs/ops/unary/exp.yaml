version: 2
op: exp
summary: Raises e to each value.
extends: promoting_function
targets: [Exp-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_exp(x)
  real:
    out: Exp(real)

tests:
  call: paddle.exp(x)
  examples:
    extremes: {x: {values: [-.inf, -100.0, 0.0, 88.0, 88.5, 88.72, 88.73, 100.0, .inf, .nan]}}
    complex:
      call: paddle.as_real(paddle.exp(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
    complex-nan:
      call: paddle.as_real(paddle.exp(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {values: [[.nan, 1.0], [1.0, .nan]]}
