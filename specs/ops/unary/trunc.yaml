version: 2
op: trunc
summary: Rounds toward zero.
extends: unary

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}

names:
  - {format: pir, operands: [input], x: input}

rules:
  whole:
    when: x.dtype in INTEGERS
    out: x
  real:
    out: toward_zero(x)

tests:
  call: paddle.trunc(x)
  dtypes: [f32, f64, i32, i64]
  examples:
    special: {x: {shape: [16], draw: special}}
