version: 2
op: floor
summary: Rounds down.
extends: unary
targets: [Floor-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8, i8, i16, i32, i64]}

rules:
  whole:
    when: x.dtype in INTEGERS
    out: x
  real:
    out: Floor(x)

tests:
  call: paddle.floor(x)
  dtypes: {pir: [f16, f32, f64, u8, i32, i64], legacy: [f32, f64]}
  examples:
    special: {x: {shape: [16], dtype: f32, draw: special}}
