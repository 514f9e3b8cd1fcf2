version: 2
op: matrix_rank
summary: How many singular values of each matrix exceed a tolerance.
extends: matrix
limits:
  - The default tolerance for f64 is that of f32, in which the CPU plugin computes.

inputs:
  atol_tensor: {dtypes: [f32, f64], optional: true}
attrs:
  tol: {type: float, default: 0.0}
  use_default_tol: {type: bool, default: true}
  hermitian: {type: bool, default: false}
flags:
  narrow: The count is int32, as it was until 3.1.
outputs:
  out: {dtype: i32 if narrow else i64}

names:
  - {format: pir, since: '3.1', operands: [x], atol_tensor: []}
  - {format: pir, until: '3.1', operands: [x], atol_tensor: [], sets: [narrow]}
  - {format: pir, op: matrix_rank_tol, since: '3.1', tol: []}
  - {format: pir, op: matrix_rank_tol, until: '3.1', tol: [], sets: [narrow]}
  - {format: legacy, until: '3.1', x: X, atol_tensor: TolTensor, out: Out, sets: [narrow]}
  - {format: legacy, since: '3.1', x: X, atol_tensor: TolTensor, out: Out}

let:
  given: 0 if use_default_tol else tol
  rank: >-
    numerical_rank(x, hermitian, given if atol_tensor is None else atol_tensor,
    rounding_floor(x) if use_default_tol else 0, i32 if narrow else i64)

rules:
  general:
    out: rank[None] if rank.rank == 0 and recorded_rank(out) == 1 else rank

tests:
  call: paddle.linalg.matrix_rank(x, tol, hermitian)
  where: x[-1] == x[-2] or not hermitian
  vary:
    x: [[4, 4], [3, 5, 5], [2, 5, 3], [2, 1, 3, 6]]
    tol: [null, 2.5]
  examples:
    deficient:
      x: {values: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0], [1.0, 1.0, 1.0]]}
      hermitian: false
    tolerance-for-each:
      call: paddle.linalg.matrix_rank(x, atol_tensor)
      x: [2, 4, 4]
      atol_tensor: {values: [1.0, 4.0]}
    narrow:
      release: '3.0'
      op: pir matrix_rank
      x: {values: [[1.0, 2.0], [2.0, 4.0]]}
      expect: {out: 1}
    narrow-with-tensor:
      release: '3.0'
      op: matrix_rank_tol
      attrs: {use_default_tol: false}
      x: {values: [[1.0, 0.0], [0.0, 4.0]]}
      atol_tensor: {values: 2.0}
      expect: {out: 1}
    wide-in-legacy:
      release: '3.1'
      op: legacy matrix_rank
      x: {values: [[1.0, 2.0], [2.0, 4.0]]}
      expect: {out: 1}
    one-element:
      release: '2.4'
      x: {values: [[1.0, 2.0], [2.0, 5.0]]}
      expect: {out: [2]}
