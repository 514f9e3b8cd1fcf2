version: 2
op: square
summary: Multiplies each value by itself.
extends: unary

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64, c64, c128]}

rules:
  general:
    out: x * x

tests:
  call: paddle.square(x)
  dtypes: [f32, f64, i32, i64]
  examples:
    large-integers: {x: {values: [46339, -4097], dtype: i32}}
    complex:
      call: paddle.as_real(paddle.square(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
