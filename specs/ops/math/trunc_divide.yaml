version: 2
op: trunc_divide
summary: Divides element by element and rounds each quotient toward zero.
extends: binary

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}

names:
  - {format: legacy, x: x, y: y, out: out, since: '3.0'}

rules:
  real:
    when: x.dtype in FLOATS
    out: cast(toward_zero(true_quotient(cast(left, f32), cast(right, f32))), x.dtype)
  integer:
    out: truncated_quotient(left, right)

tests:
  call: paddle.divide(x, y, rounding_mode='trunc')
  formats: [pir]
  draw: {y: nonzero}
  examples:
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    whole-quotients: {x: {values: [1.0, 41.0, 82.0, -123.0]}, y: {values: [[0.1], [41.0]]}}
    large: {x: [40], y: [40], dtypes: [i32, i64], draw: {x: large}}
    legacy-file:
      release: '3.3'
      op: legacy trunc_divide
      x: {values: [7.0, -7.0]}
      y: {values: 2.0}
      expect: {out: [3, -3]}
