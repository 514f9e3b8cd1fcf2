version: 2
op: triangular_solve
summary: Solves x out = y for a triangular x, or its transpose.
extends: matrix

inputs:
  x: {dtypes: [f32, f64, c64, c128]}
  y: {dtypes: [f32, f64, c64, c128]}
attrs:
  upper: {type: bool, default: true}
  transpose: {type: bool, default: false}
  unitriangular: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

rules:
  general:
    out: substituted(transposed(x) if transpose else x, y, upper != transpose, unitriangular)

tests:
  call: paddle.linalg.triangular_solve(x, y, upper, transpose, unitriangular)
  draw: {x: [1, 2]}
  vary:
    x: [[4, 4], [2, 4, 4], [3, 1, 4, 4]]
    y: [[4, 1], [2, 4, 3]]
  examples:
    complex:
      call: >-
        paddle.as_real(paddle.linalg.triangular_solve(paddle.complex(x, x * x),
        paddle.complex(y, y + 1), upper, transpose, unitriangular))
      formats: [pir]
      vary: {x: [[4, 4], [2, 4, 4]], upper: [true, false], transpose: [true, false]}
