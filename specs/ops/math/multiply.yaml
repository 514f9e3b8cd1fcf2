version: 2
op: multiply
summary: Multiplies element by element.
extends: arithmetic

names:
  - {format: legacy, op: elementwise_mul}

rules:
  general:
    out: a * b

tests:
  call: paddle.multiply(x, y)
  dtypes: [f32, f64, i32, i64, bool]
  examples:
    legacy-axis:
      call: legacy_op('elementwise_mul', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    large: {x: [9], y: [9], dtypes: [i64], draw: {x: [-4e4, 4e4], y: [-4e4, 4e4]}}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.multiply(a, b))
      x: [2, 3]
      y: [3]
    complex-and-real:
      call: |
        z = legacy_op('elementwise_mul', 'Out', X=y, Y=paddle.complex(x, 1 - x))
        legacy_op('as_real', dict(Out='float32'), X=z)
      formats: [legacy]
      x: [2, 3]
      y: [3]
