version: 2
op: solve
summary: Solves x out = y, where y holds matrices or vectors.
extends: matrix
targets: [Inverse-14, LogicalNot-1, MatMul-1, ReduceLogicalAnd-1]
limits:
  - A singular matrix, on which Paddle raises an error, gives meaningless values.

inputs:
  y: {dtypes: [f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  could_be_vectors: >-
    y.rank == x.rank - 1
    and all([a == b for a, b in zip(y.shape, x.shape[:-1]) if known([a, b])])
  rows_fit: known([y.shape[-2], x.shape[-1]]) and y.shape[-2] == x.shape[-1]
  are_vectors: >-
    ReduceLogicalAnd(const(y.shape, i64) == const(x.shape[:-1], i64), [0]) if could_be_vectors
    else False
  # Paddle decides by the sizes, and the rank of the result with them.
  cause: "'dynamic sizes left open whether y holds vectors or matrices, and it holds the other kind'"

rules:
  one_vector:
    when: y.rank == 1
    out: MatMul(Inverse(x), y[:, None])[..., 0]
  vector_for_each_matrix:
    when: could_be_vectors and (known(x.shape + y.shape) or not rows_fit)
    out: MatMul(Inverse(x), require(are_vectors, y, cause)[..., None])[..., 0]
  matrices:
    out: MatMul(Inverse(x), require(LogicalNot(are_vectors), y, cause))

tests:
  call: paddle.linalg.solve(x + base.astype(x.dtype), y)
  vary:
    x: [[3, 3], [2, 3, 3]]
    y: [[3], [2, 3, 4], [4, 1, 3, 2]]
    base: [{values: [[0, 12, 0], [0, 0, -12], [12, 0, 0]]}]
  examples:
    vectors: {x: [2, 3, 3], y: [2, 3]}
    as-many-vectors-as-rows: {x: [3, 3, 3], y: [3, 3], dynamic: {x: [], y: [], base: []}}
    shared-matrix: {x: [2, 3, 3], y: [3, 3], dynamic: {x: [0], y: [], base: []}}
    vectors-after-all:
      call: paddle.linalg.solve((x + base)[:count], y)
      x: [4, 3, 3]
      y: [3, 3]
      count: {values: [3], dtype: i32}
      dynamic: {x: [], y: [], base: [], count: []}
      raises: the other kind
