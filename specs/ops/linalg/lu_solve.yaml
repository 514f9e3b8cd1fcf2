version: 2
op: lu_solve
summary: Solves a system, or its transpose, from the LU factorization of its matrix.
targets: [MatMul-1]

inputs:
  b: {dtypes: [f32, f64]}
  lu: {dtypes: [f32, f64]}
  pivots: {dtypes: [i32]}
attrs:
  trans: {type: str, only: [N, T, C]}
outputs:
  out: {dtype: b.dtype}

names:
  - {format: pir}

rules:
  plain:
    when: trans == 'N'
    out: substituted(lu, substituted(lu, pivots_applied(b, pivots), False, True), True, False)
  transpose:
    let:
      factors: transposed(lu)
      permutation: pivots_applied(identities(lu, lu.shape[-2], lu.shape[-1]), pivots)
      shuffled: substituted(factors, substituted(factors, b, False, False), True, True)
    out: MatMul(transposed(permutation), shuffled)

tests:
  call: paddle.linalg.lu_solve(b, *paddle.linalg.lu(lu + base.astype(lu.dtype)), trans)
  dynamic: {b: [], lu: [], base: []}
  vary:
    b: [[3, 2], [2, 3, 4]]
    lu: [[3, 3], [2, 3, 3]]
    base: [{values: [[0, 12, 0], [0, 0, -12], [12, 0, 0]]}]
  examples:
    any-size:
      call: paddle._C_ops.lu_solve(b, *paddle.linalg.lu(lu + base.astype(lu.dtype)), 'T')
      dynamic: {b: [0, 1], lu: [0, 1], base: [0, 1]}
