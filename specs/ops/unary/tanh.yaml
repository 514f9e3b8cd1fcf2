version: 2
op: tanh
summary: The hyperbolic tangent.
extends: real_or_complex
targets: [Tanh-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_tanh(x)
  real:
    out: Tanh(x)

tests:
  call: paddle.tanh(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.tanh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
