version: 2
op: asin
summary: The inverse sine.
extends: real_or_complex
targets: [Asin-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_asin(x)
  real:
    out: Asin(x)

tests:
  call: paddle.asin(x)
  draw: {x: [-1, 1]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.asin(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [12, 2], draw: [-3, 3]}
