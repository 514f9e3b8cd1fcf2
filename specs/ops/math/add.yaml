version: 2
op: add
summary: Adds element by element.
extends: arithmetic

names:
  - {format: legacy, op: elementwise_add}

rules:
  general:
    out: a + b

tests:
  call: paddle.add(x, y)
  examples:
    legacy-axis:
      call: legacy_op('elementwise_add', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    overhanging-ones:                   # only Paddle 1 ran this
      release: '1.8'
      attrs: {axis: 2}
      x: {values: [[[1.0, 2.0]], [[3.0, 4.0]]]}
      y: {values: [[10.0], [20.0]]}
      expect: {out: [[[11, 22]], [[13, 24]]]}
    negative-axis: {release: '2.6', attrs: {axis: -2}, x: [2, 3, 4], y: [3], refused: below -1}
    empty: {x: [2, 0, 4], y: [4], formats: [pir]}
    large: {x: [9], y: [9], dtypes: [i64], draw: {x: [-1e9, 1e9], y: [-1e9, 1e9]}}
    short-integers-wrap:
      formats: [pir]
      x: [40]
      y: [40]
      dtypes: [bool, u8, i8, i16]
      draw: {x: [-32000, 32000], y: [-32000, 32000]}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.add(a, b))
      x: [2, 3]
      y: [3]
    complex-and-real:
      call: |
        z = legacy_op('elementwise_add', 'Out', X=y, Y=paddle.complex(x, 1 - x))
        legacy_op('as_real', dict(Out='float32'), X=z)
      formats: [legacy]
      x: [2, 3]
      y: [3]
    complex-on-an-axis:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(legacy_op('elementwise_add', 'Out', X=a, Y=b, axis=0))
      formats: [legacy]
      x: [2, 3]
      y: [2]
