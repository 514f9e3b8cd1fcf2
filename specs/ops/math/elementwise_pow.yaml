version: 2
op: elementwise_pow
summary: Raises each element to the power of its counterpart.
extends: binary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [i32, i64, f16, bf16, f32, f64, c64, c128]}

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_exp(complex_log(left) * right)
  real:
    out: left ** right

tests:
  call: paddle.pow(x, y)
  draw: {x: positive}
  examples:
    legacy-axis:
      call: legacy_op('elementwise_pow', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    negative-bases: {x: {values: [[-2.0], [-0.5]]}, y: {values: [3.0, -2.0, 0.0, 0.5]}}
    integer-edges:
      x: {values: [3, -7, 2, 0, 0, -1, -1, 1, -1, -2, 0], dtype: i64}
      y: {values: [19, 11, 30, 0, 32, 33, 64, -2, -3, -1, 33], dtype: i64}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.pow(a, b))
      x: [2, 3]
      y: [3]
      formats: [pir]
