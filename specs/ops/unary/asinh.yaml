version: 2
op: asinh
summary: The inverse hyperbolic sine.
extends: real_or_complex
targets: [Asinh-4]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: quarter_turn(complex_asin(quarter_turn(x, 1)), -1)
  real:
    out: Asinh(x)

tests:
  call: paddle.asinh(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.asinh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
