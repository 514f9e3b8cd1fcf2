version: 2
op: reciprocal
summary: One over each value.
extends: real_or_complex

rules:
  general:
    out: 1 / x

tests:
  call: paddle.reciprocal(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.reciprocal(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
