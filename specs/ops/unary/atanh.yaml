version: 2
op: atanh
summary: The inverse hyperbolic tangent.
extends: real_or_complex
targets: [Atanh-4]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_atanh(x)
  real:
    out: Atanh(x)

tests:
  call: paddle.atanh(x)
  draw: {x: [-1, 1]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.atanh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [12, 2], draw: [-3, 3]}
