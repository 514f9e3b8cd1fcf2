version: 2
op: logical_or
summary: Where either element is other than zero.
extends: binary

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

rules:
  general:
    out: truth_of(left) | truth_of(right)

tests:
  call: paddle.logical_or(x, y)
  draw: {x: repeating, y: repeating}
  dtypes: [bool, f32, i8, i64]
  examples:
    special: {x: [8, 1], y: [8], dtypes: [f32], draw: {x: special, y: special}}
