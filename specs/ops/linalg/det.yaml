version: 2
op: det
summary: The determinant of each matrix.
extends: matrix
targets: [ReduceProd-1]

outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: determinant, x: Input, out: Out}

rules:
  general:
    out: ReduceProd(determinant_factors(x), [-1], keep_dims=x.rank == 2 and recorded_rank(out) == 1)

tests:
  call: paddle.linalg.det(x)
  vary:
    x: [[1, 1], [3, 3], [5, 2, 2], [2, 3, 4, 4]]
  examples:
    singular: {x: {values: [[0.0, 1.0, 2.0], [0.0, 3.0, 1.0], [0.0, 2.0, 5.0]]}}
    one-element:
      release: '2.4'
      x: {values: [[1.0, 2.0], [3.0, 4.0]]}
      expect: {out: [-2.0]}
