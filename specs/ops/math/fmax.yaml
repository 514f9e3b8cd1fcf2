version: 2
op: fmax
summary: The larger of each two elements, where a NaN loses to any number.
extends: binary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [i32, i64, f16, bf16, f32, f64]}

names:
  - {format: legacy, op: elementwise_fmax}

rules:
  real:
    when: x.dtype in FLOATS
    out: select((left > right) | (right != right), left, right)
  integer:
    out: max(left, right)

tests:
  call: paddle.fmax(x, y)
  examples:
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
