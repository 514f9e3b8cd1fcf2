version: 2
op: cosh
summary: The hyperbolic cosine.
extends: real_or_complex
targets: [Cosh-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_cosh(x)
  real:
    out: Cosh(x)

tests:
  call: paddle.cosh(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.cosh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
