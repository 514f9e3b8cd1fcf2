version: 2
op: qr
summary: Factors each matrix into orthonormal columns and an upper triangle.
extends: matrix

attrs:
  mode: {type: str, default: reduced, only: [reduced, complete, r]}
outputs:
  q: {dtype: x.dtype}
  r: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, q: Q, r: R}

let:
  inner: x.shape[-2] if mode == 'complete' else min(x.shape[-2], x.shape[-1])
  orthonormal, triangle: qr_factors(x, inner)

rules:
  general:
    q: None if mode == 'r' else orthonormal
    r: triangle[..., :inner, :]

tests:
  call: paddle.linalg.qr(x, mode)
  vary:
    x: [[1, 1], [4, 4], [2, 5, 3], [2, 1, 3, 5]]
  examples:
    nothing-to-reflect: {x: {values: [[2.0, 1.0, 3.0], [0.0, 0.0, 1.0], [0.0, 0.0, -4.0]]}}
    zero-on-the-diagonal: {x: {values: [[0.0, 1.0], [3.0, 2.0], [4.0, -1.0]]}}
