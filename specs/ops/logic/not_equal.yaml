version: 2
op: not_equal
summary: Where an element differs from its counterpart.
extends: binary
targets: [LogicalNot-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

flags:
  fine_margin: Since 3.1 reals count as equal within 1e-15. Before, the margin was 1e-8.

names:
  - {format: pir, until: '3.1'}
  - {format: pir, since: '3.1', sets: [fine_margin]}
  - {format: legacy, until: '3.1'}
  - {format: legacy, since: '3.1', sets: [fine_margin]}

rules:
  general:
    out: LogicalNot(equality(left, right, 1e-15 if fine_margin else 1e-8))

tests:
  call: paddle.not_equal(x, y)
  draw: {x: repeating, y: repeating}
  dtypes: [f32, f64, f16, bool, u8, i32, i64]
  examples:
    legacy-axis:                        # 2.6 checks the shapes as if the axis were -1
      call: legacy_op('not_equal', dict(Out='bool'), X=x, Y=y, axis=0)
      formats: [legacy]
      vary: {x: [[4, 4], [4]], y: [[4, 4], [4]]}
      where: len(x) != len(y)
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    large:
      x: {values: [16777217, 16777216, -2147483647], dtype: i64}
      y: {values: [16777216, 16777217, -2147483647], dtype: i64}
    margin: {x: {values: [5e-16, 2e-15, 5e-9, 2e-8]}, y: {values: 0.0}}
    margin-in-3-0:
      release: '3.0'
      x: {values: [5e-9, 2e-8]}
      y: {values: 0.0}
      expect: {out: [false, true]}
    margin-in-a-late-legacy-file:
      release: '3.1'
      op: legacy not_equal
      x: {values: [5e-16, 5e-9]}
      y: {values: 0.0}
      expect: {out: [false, true]}
    complex:
      call: paddle.not_equal(paddle.complex(x, u), paddle.complex(y, v))
      formats: [pir]
      x: {values: [1.0, 1.0, 1.0, 0.0, 2.0, 0.0, 2.0]}
      u: {values: [1.0, 0.0, 2.0, 2.0, 0.0, .nan, .nan]}
      y: {values: 1.0}
      v: {values: 1.0}
