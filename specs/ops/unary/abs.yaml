version: 2
op: abs
summary: The distance from zero, which is real for complex values too.
extends: unary

inputs:
  x: {dtypes: [f16, bf16, f32, f64, i32, i64, c64, c128]}
outputs:
  out: {dtype: 'x.real.dtype if x.dtype in [c64, c128] else x.dtype'}

rules:
  general:
    out: abs(x)

tests:
  call: paddle.abs(x)
  dtypes: [f32, f64, i32, i64]
  draw: {x: large}
  examples:
    special: {x: {shape: [16], draw: special}}
    integers: {x: {shape: [16], dtype: i32, draw: large}}
    complex:
      call: paddle.abs(paddle.as_complex(x))
      dynamic: {x: [0]}
      x: [12, 2]
    complex-extremes:
      call: paddle.abs(paddle.as_complex(x))
      dynamic: {x: [0]}
      x: {values: [[0.0, 0.0], [3e30, -4e30], [-2.0, 2.0], [.inf, 1.0], [.inf, -.inf], [.nan, 1.0]]}
