version: 2
op: sigmoid
summary: The logistic function, 1 / (1 + exp(-x)).
extends: real_or_complex
targets: [Sigmoid-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_sigmoid(x)
  real:
    out: Sigmoid(x)

tests:
  call: F.sigmoid(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(F.sigmoid(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
