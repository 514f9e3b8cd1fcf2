version: 2
op: sinh
summary: The hyperbolic sine.
extends: real_or_complex
targets: [Sinh-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_sinh(x)
  real:
    out: Sinh(x)

tests:
  call: paddle.sinh(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.sinh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
