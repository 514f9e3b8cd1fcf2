op: greater_than
summary: Where an element is above its counterpart.
extends: binary

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

rules:
  general:
    out: precedes(right, left, False)

tests:
  call: paddle.greater_than(x, y)
  draw: {x: repeating, y: repeating}
  dtypes: [f32, f64, f16, bool, u8, i32, i64]
  examples:
    legacy-axis:
      call: legacy_op('greater_than', dict(Out='bool'), X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    large:
      x: {values: [16777217, 16777216, -2147483647], dtype: i64}
      y: {values: [16777216, 16777217, -2147483647], dtype: i64}
