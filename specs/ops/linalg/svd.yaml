version: 2
op: svd
summary: The singular values of each matrix, with its left and right singular vectors.
extends: matrix
limits:
  - >-
    A pair of singular vectors may have the opposite sign to Paddle's. Those of repeated or zero
    values, and those that `full_matrices` adds, may be another basis of the same space.

attrs:
  full_matrices: {type: bool, default: false}
outputs:
  u: {dtype: x.dtype}
  s: {dtype: x.dtype}
  vh: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, u: U, s: S, vh: VH}

let:
  flipped: known_to_be_wide(x)
  a: transposed(x) if flipped else x
  count: min(x.shape[-2], x.shape[-1])
  stretched, values, turns: singular_parts(a)
  # Dividing by the values would fail where they are 0. QR gives a whole basis, up to signs.
  left, triangle: qr_factors(stretched, a.shape[-2] if full_matrices else count)
  signed: select(main_diagonal(triangle)[..., None, :] < 0, -turns, turns)
  right: signed if full_matrices else signed[..., :count]

rules:
  general:
    u: right if flipped else left
    s: values[..., :count]
    vh: transposed(left if flipped else right)

tests:
  # What the signs do not affect: the values, the product, and that the vectors are orthonormal.
  call: |
    u, s, vh = paddle.linalg.svd(x, full_matrices)
    k = paddle.shape(s)[-1]
    product = paddle.matmul(u[..., :k] * s.unsqueeze(-2), vh[..., :k, :])
    s, product, paddle.matmul(u, u, True, False), paddle.matmul(vh, vh, False, True)
  vary:
    x: [[1, 1], [4, 4], [2, 5, 3], [2, 1, 3, 6], [4, 1], [1, 4]]
  examples:
    rank-one: {x: {values: [[1.0, 2.0, -1.0], [2.0, 4.0, -2.0], [3.0, 6.0, -3.0]]}}
    zero: {x: {values: [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]}}
    equal-columns: {x: {values: [[2.0, 1.0], [1.0, 2.0]]}}
    larger: {x: [40, 30]}
