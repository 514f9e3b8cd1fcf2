version: 2
op: subtract
summary: Subtracts element by element.
extends: arithmetic

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}

names:
  - {format: legacy, op: elementwise_sub}
  - {format: legacy, op: minus, axis: []}

rules:
  general:
    out: a - b

tests:
  call: paddle.subtract(x, y)
  examples:
    legacy-axis:
      call: legacy_op('elementwise_sub', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    first-version: {call: "legacy_op('minus', 'Out', X=x, Y=y)", formats: [legacy], x: [4], y: [4]}
    large: {x: [9], y: [9], dtypes: [i64], draw: {x: [-1e9, 1e9], y: [-1e9, 1e9]}}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.subtract(a, b))
      x: [2, 3]
      y: [3]
    complex-and-real:
      call: |
        z = legacy_op('elementwise_sub', 'Out', X=y, Y=paddle.complex(x, 1 - x))
        legacy_op('as_real', dict(Out='float32'), X=z)
      formats: [legacy]
      x: [2, 3]
      y: [3]
