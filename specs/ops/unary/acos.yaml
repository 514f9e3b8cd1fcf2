version: 2
op: acos
summary: The inverse cosine.
extends: real_or_complex
targets: [Acos-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: PI / 2 - complex_asin(x)
  real:
    out: Acos(x)

tests:
  call: paddle.acos(x)
  draw: {x: [-1, 1]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.acos(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [12, 2], draw: [-3, 3]}
