version: 2
op: cholesky_solve
summary: Solves a system with right-hand sides x, from the Cholesky factor y of its matrix.
extends: matrix

inputs:
  y: {dtypes: [f32, f64]}
attrs:
  upper: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  halfway: substituted(transposed(y) if upper else y, x, False, False)

rules:
  general:
    out: substituted(y if upper else transposed(y), halfway, True, False)

tests:
  call: paddle.linalg.cholesky_solve(x, y, upper)
  draw: {y: [1, 2]}
  vary:
    x: [[4, 1], [2, 4, 3]]
    y: [[4, 4], [2, 4, 4], [3, 1, 4, 4]]
