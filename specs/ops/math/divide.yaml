version: 2
op: divide
summary: Divides element by element. Quotients of integers round toward zero.
extends: arithmetic

names:
  - {format: legacy, op: elementwise_div}

rules:
  integer:                              # Paddle 3's API casts to reals first, and never gets here
    when: dtype in [bool, *INTEGERS]
    out: truncated_quotient(a, b)
  general:
    out: a / b

tests:
  call: paddle.divide(x, y)
  draw: {y: nonzero}
  examples:
    legacy-axis:
      call: legacy_op('elementwise_div', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    large: {x: [40], y: [40], dtypes: [i32, i64], draw: {x: large}, formats: [legacy]}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.divide(a, b))
      x: [2, 3]
      y: [3]
    complex-and-real:
      call: |
        z = legacy_op('elementwise_div', 'Out', X=y, Y=paddle.complex(x, 1 - x))
        legacy_op('as_real', dict(Out='float32'), X=z)
      formats: [legacy]
      x: [2, 3]
      y: [3]
