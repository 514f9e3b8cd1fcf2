version: 2
op: greater_equal
summary: Where an element is at least its counterpart.
extends: binary

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

rules:
  general:
    out: precedes(right, left, True)

tests:
  call: paddle.greater_equal(x, y)
  draw: {x: repeating, y: repeating}
  dtypes: [f32, f64, f16, bool, u8, i32, i64]
  examples:
    legacy-axis:                        # 2.6 checks the shapes as if the axis were -1
      call: legacy_op('greater_equal', dict(Out='bool'), X=x, Y=y, axis=0)
      formats: [legacy]
      vary: {x: [[4, 4], [4]], y: [[4, 4], [4]]}
      where: len(x) != len(y)
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    large:
      x: {values: [16777217, 16777216, -2147483647], dtype: i64}
      y: {values: [16777216, 16777217, -2147483647], dtype: i64}
    complex:
      call: paddle.greater_equal(paddle.complex(x, u), paddle.complex(y, v))
      formats: [pir]
      x: {values: [1.0, 1.0, 1.0, 0.0, 2.0, 0.0, 2.0]}
      u: {values: [1.0, 0.0, 2.0, 2.0, 0.0, .nan, .nan]}
      y: {values: 1.0}
      v: {values: 1.0}
