version: 2
op: softsign
summary: Divides each value by one more than its magnitude.
extends: real_or_complex
targets: [SoftSign-9]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: x / (abs(x) + 1)
  real:
    out: SoftSign(x)

tests:
  call: F.softsign(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(F.softsign(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
