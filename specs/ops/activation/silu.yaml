version: 2
op: silu
summary: Multiplies each value by its sigmoid.
extends: real_or_complex
targets: [Swish-4]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: x * complex_sigmoid(x)
  real:
    out: Swish(x)

tests:
  call: F.silu(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(F.silu(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
