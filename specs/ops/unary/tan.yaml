version: 2
op: tan
summary: The tangent.
extends: real_or_complex
targets: [Tan-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: quarter_turn(complex_tanh(quarter_turn(x, 1)), -1)
  real:
    out: Tan(x)

tests:
  call: paddle.tan(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.tan(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
