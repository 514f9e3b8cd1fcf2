version: 2
op: fusion_squared_mat_sub
summary: The square of a matrix product less the product of the squares, times a number.
targets: [MatMul-1]

inputs:
  x: {dtypes: [f32, f64]}
  y: {dtypes: [f32, f64]}
attrs:
  scalar: {type: float, default: 1.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, results: [squared_x, squared_y, squared_xy, out]}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  product: MatMul(x, y)

rules:
  general:
    out: (product * product - MatMul(x * x, y * y)) * scalar

tests:
  call:
    pir: paddle._C_ops.fusion_squared_mat_sub(x, y, scalar)
    legacy: >-
      legacy_op('fusion_squared_mat_sub', 'SquaredX SquaredY SquaredXY Out', X=x, Y=y,
      scalar=scalar)[3]
  dynamic: {x: [0], y: []}
  vary: {x: [[3, 4]], y: [[4, 5]], scalar: [1.0, 0.5]}
