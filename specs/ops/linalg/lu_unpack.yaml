version: 2
op: lu_unpack
summary: Spells out the permutation and the two triangles of an LU factorization.
extends: matrix

inputs:
  y: {dtypes: [i32]}
attrs:
  unpack_ludata: {type: bool, default: true}
  unpack_pivots: {type: bool, default: true}
outputs:
  pmat: {dtype: x.dtype}
  l: {dtype: x.dtype}
  u: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Pivots, pmat: Pmat, l: L, u: U}

let:
  rows, columns: x.shape[-2:]
  steps: min(rows, columns)
  offsets: diagonal_offsets(rows, columns)
  lower: select(offsets < 0, x, cast(offsets == 0, x.dtype))

rules:
  general:
    pmat: transposed(pivots_applied(identities(x, rows, rows), y)) if unpack_pivots else None
    l: lower[..., :steps] if unpack_ludata else None
    u: select(offsets >= 0, x, 0)[..., :steps, :] if unpack_ludata else None

tests:
  call: |
    p, l, u = paddle.linalg.lu_unpack(*paddle.linalg.lu(x), unpack_ludata, unpack_pivots)
    [p] * unpack_pivots + [l, u] * unpack_ludata
  where: unpack_ludata or unpack_pivots
  vary:
    x: [[4, 4], [2, 5, 3], [2, 1, 3, 5]]
