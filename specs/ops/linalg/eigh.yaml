version: 2
op: eigh
summary: The rising eigenvalues and the eigenvectors of each symmetric matrix.
extends: matrix
limits:
  - >-
    An eigenvector may have the opposite sign to Paddle's, and those of a repeated eigenvalue may
    be another basis of the same space.

attrs:
  triangle: {type: str, default: L, only: [L, U]}
outputs:
  out_w: {dtype: x.dtype}
  out_v: {dtype: x.dtype}

names:
  - {format: pir, triangle: UPLO}
  - {format: legacy, x: X, triangle: UPLO, out_w: Eigenvalues, out_v: Eigenvectors}

let:
  values, vectors: eigen_pairs(x, triangle == 'U')

rules:
  general:
    out_w: values
    out_v: vectors

tests:
  # What the signs do not affect: the values, the product, and that the vectors are orthonormal.
  call: |
    w, v = paddle.linalg.eigh(x, triangle)
    w, paddle.matmul(v * w.unsqueeze(-2), v, False, True), paddle.matmul(v, v, True, False)
  vary:
    x: [[1, 1], [4, 4], [3, 5, 5], [2, 1, 2, 2]]
  examples:
    opposite-values: {x: {values: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]}}
    larger: {x: [30, 30]}
