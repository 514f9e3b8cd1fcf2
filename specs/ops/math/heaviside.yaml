op: heaviside
summary: 1 for positive elements, 0 for negative ones and NaN, and the counterpart for zeros.
extends: binary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [i32, i64, f16, bf16, f32, f64]}

names:
  - {format: legacy, op: elementwise_heaviside}

rules:
  general:
    out: select(left == 0, right, cast(left > 0, x.dtype))

tests:
  call: paddle.heaviside(x, y)
  draw: {x: repeating}
  where: len(x) >= len(y)               # otherwise 2.6 swaps the operands
  examples:
    lower-rank: {x: [4], y: [3, 1], formats: [pir]}
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
