version: 2
op: cos
summary: The cosine.
extends: real_or_complex
targets: [Cos-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_cosh(quarter_turn(x, 1))
  real:
    out: Cos(x)

tests:
  call: paddle.cos(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.cos(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
