version: 2
op: atan2
summary: The angle of each point, given its height first.
extends: binary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [i32, i64, f16, bf16, f32, f64]}
outputs:
  out: {dtype: real_dtype}

names:
  - {format: legacy, x: X1, y: X2}

let:
  real_dtype: x.dtype if x.dtype in FLOATS else f64

rules:
  general:
    out: cast(polar_angle(cast(left, f32), cast(paired_in_order(right, left), f32)), real_dtype)

tests:
  call: paddle.atan2(x, y)
  vary: {y: [[], [4], [2, 3, 4]]}
  where: x == y                         # Paddle's API cannot broadcast dynamic shapes
  examples:
    special:
      x: [8, 1]
      y: [8]
      draw: {x: special, y: special}
      dynamic: {x: [], y: []}
      formats: [pir]
    diagonals: {x: {values: [1.0, -1.0, 2.5, -2.5]}, y: {values: [1.0, -1.0, -2.5, 2.5]}}
    signed-zeros:
      x: {values: [0.0, -0.0, 0.0, -0.0, -0.0, 1.0]}
      y: {values: [0.0, 0.0, -0.0, -0.0, -1.0, -0.0]}
    transposed-sizes: {x: [2, 3], y: [3, 2], formats: [legacy]}
    too-few: {x: [2, 3], y: [2, 1], formats: [legacy], raises: too few elements}
