op: solve
summary: Solves x out = y, where y holds matrices or vectors.
extends: matrix
targets: [Reshape-1]
limits:
  - A singular matrix, on which Paddle raises an error, gives meaningless values.
  - >-
    Where y has one axis fewer than x, and dynamic shapes leave open what it holds, it is taken for
    matrices if its rows are known to fit x, and otherwise for vectors, which inference checks.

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

rules:
  one_vector:
    when: y.rank == 1
    out: matrix_times(inverted(x), y[:, None])[..., 0]
  vector_for_each_matrix:
    when: could_be_vectors and (known(x.shape + y.shape) or not rows_fit)
    let:
      columns: Reshape(y, [*x.shape[:-1], 1])
    out: matrix_times(inverted(x), columns)[..., 0]
  matrices:
    out: matrix_times(inverted(x), y)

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
