version: 2
op: atan
summary: The inverse tangent.
extends: real_or_complex
targets: [Atan-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: quarter_turn(complex_atanh(quarter_turn(x, 1)), -1)
  real:
    out: Atan(x)

tests:
  call: paddle.atan(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.atan(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
