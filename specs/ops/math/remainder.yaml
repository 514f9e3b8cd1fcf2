version: 2
op: remainder
summary: What flooring division leaves over, which has the divisor's sign.
extends: binary
targets: [Mod-1, Round-5]

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
  y: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}

names:
  - {format: legacy, op: elementwise_mod}

rules:
  complex:                              # here the quotient goes to the nearest Gaussian integer
    when: x.dtype in [c64, c128]
    let:
      quotient: left / right
      whole: "[Round(part, mode='half_away_from_zero') for part in [quotient.real, quotient.imag]]"
    out: left - complex(whole[0], whole[1]) * right
  real:
    when: x.dtype in FLOATS
    let:
      divisor: cast(right, f32)
      rest: Mod(cast(left, f32), divisor)
    out: cast(select(opposes(rest, divisor), rest + divisor, rest), x.dtype)
  integer:
    out: left % right

limits:
  - f64 is rounded to f32 first.

tests:
  call: paddle.remainder(x, y)
  draw: {y: nonzero}
  examples:
    too-large: {x: {values: [3e30]}, y: {values: [7e-6]}, raises: 1e34 or more}
    huge-divisor: {x: {values: [3e36, 2.5]}, y: {values: [3e38]}}
    legacy-axis:
      call: legacy_op('elementwise_mod', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    large:
      x: [64]
      dtypes: [i32, i64]
      draw: {x: large}
      vary: {y: [{shape: [64], draw: nonzero}, {shape: [64], draw: large}]}
    at-the-limits:
      x: {values: [[2147483647], [-2147483647], [16777217], [2147483646], [0]], dtype: i64}
      y: {values: [1, -1, 10, 16777216, 2147483647, -2147483647, 1073741824], dtype: i64}
    inexact-divisors:
      x: {values: [[1.0], [-1.0], [6.0], [0.0], [1e10], [-12345.678], [3e14]]}
      y: {values: [0.1, -0.1, 3.0, -0.7, 1e20]}
    long-division:                      # alone, so that no other element keeps the loop going
      x: {values: [3e20]}
      y: {values: [0.7]}
    constant-divisor:                   # which the plugin turns into a factor
      x: {values: [1.0, 41.0, 82.0, -123.0]}
      y: {values: [[0.1], [41.0]]}
      weights: [y]
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    complex:
      call: |
        a, b = paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1)
        paddle.as_real(paddle.remainder(a, b))
      x: [2, 3]
      y: [3]
      formats: [pir]
