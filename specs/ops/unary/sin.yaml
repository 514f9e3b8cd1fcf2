version: 2
op: sin
summary: The sine.
extends: real_or_complex
targets: [Sin-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: quarter_turn(complex_sinh(quarter_turn(x, 1)), -1)
  real:
    out: Sin(x)

tests:
  call: paddle.sin(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.sin(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
