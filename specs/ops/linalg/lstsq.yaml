version: 2
op: lstsq
summary: The shortest solution that brings x solution closest to y.
extends: matrix
targets: [ReduceSum-1, Reshape-1, MatMul-1]
limits:
  - Every driver decides the rank by singular values, no finer than f32 can.

inputs:
  y: {dtypes: [f32, f64]}
  rcond: {type: float, default: 0.0}
attrs:
  driver: {type: str, default: gels, only: [gels, gelsy, gelsd, gelss]}
flags:
  sparing: Since 3.2 there are no residuals from `gelsy`, or for a deficient matrix.
outputs:
  solution: {dtype: x.dtype}
  residuals: {dtype: x.dtype}
  rank: {dtype: i32}
  singular_values: {dtype: x.dtype}

names:
  - {format: pir, since: '3.2', sets: [sparing]}
  - {format: pir, until: '3.2'}
  - format: legacy
    until: '3.2'
    x: X
    y: Y
    solution: Solution
    residuals: Residuals
    rank: Rank
    singular_values: SingularValues
  - format: legacy
    since: '3.2'
    sets: [sparing]
    x: X
    y: Y
    solution: Solution
    residuals: Residuals
    rank: Rank
    singular_values: SingularValues

macros:
  residuals_if:
    summary: The squared errors of each solution if they are wanted, and otherwise an empty vector.
    params: [errors, tall, full_rank]
    rules:
      never:
        when: known(tall) and not tall
        result: const([], errors.dtype)
      one_matrix:
        when: errors.rank == 1
        result: errors[:select(tall, select(full_rank, errors.shape[0], 0), 0)]
      batch:
        result: >-
          require(full_rank, errors, 'a matrix of the batch is deficient, for which Paddle gives
          residuals of another rank') if known(tall) else None

let:
  rows, columns: x.shape[-2:]
  stretched, values, v: singular_parts(x)
  # A negative `rcond` asks for the precision of the dtype, and f64 has that of f32 here.
  cutoff: 0 if driver == 'gels' else max(rcond, 2 ** -22)
  above: (values > values[..., :1] * cutoff) & (column_numbers(x) < rows)
  is_plain: driver != 'gelsy' or known(cutoff) and cutoff <= 2 ** -16
  is_clear: is_plain or above | (values <= values[..., :1] * 2 ** -16) | (column_numbers(x) >= rows)
  kept: >-
    require(is_clear, above, 'its rcond cuts off more than rounding errors, and the result of gelsy
    then depends on how LAPACK estimates the rank')
  reciprocals: select(kept, 1 / values, 0)[..., None, :]
  best: >-
    MatMul(v * reciprocals,
    MatMul(stretched * reciprocals, y, transpose_a=True, transpose_b=False))
  error: MatMul(x, best) - y
  ranks: >-
    ReduceSum(cast(kept, i32), [-1], keep_dims=x.rank == 2 and recorded_rank(rank) == 1)
  batch_size: prod(x.shape[:-2])
  is_lone: x.rank > 2 and is_exactly(batch_size, 1)

rules:
  general:
    solution: >-
      Reshape(best, best.shape[-2:]) if is_lone
      else require(x.rank == 2 or batch_size != 1, best, 'its batch turns out to hold one matrix,
      for which Paddle gives a solution of another rank')
    residuals: >-
      residuals_if(ReduceSum(error * error, [-2], keep_dims=False),
      False if sparing and driver == 'gelsy' else rows > columns,
      (int(ranks) if x.rank == 2 else ranks) == columns if sparing else True)
    rank: None if driver == 'gels' else ranks
    singular_values: values[..., :min(rows, columns)] if driver in ['gelsd', 'gelss'] else None

tests:
  call: |
    results = paddle.linalg.lstsq(x, y, driver=driver)
    results[:dict(gels=2, gelsy=3).get(driver, 4)]
  where: x[:-1] == y[:-1]
  dynamic: {x: [0], y: [0]}
  vary:
    x: [[7, 3], [2, 6], [2, 7, 3], [2, 2, 6]]
    y: [[7, 2], [2, 1], [2, 7, 4], [2, 2, 3]]
  examples:
    deficient:
      call: paddle.linalg.lstsq(x, y, 1e-5, 'gelsd')
      x: {values: [[1.0, 2.0], [2.0, 4.0], [-1.0, -2.0]]}
      y: [3, 2]
    cut-off:
      call: paddle.linalg.lstsq(x, y, 0.5, 'gelss')
      x: {values: [[4.0, 1.0], [1.0, 1.0], [0.0, 1.0]]}
      y: [3, 2]
    batch-of-one: {x: [1, 7, 3], y: [1, 7, 2], dynamic: {x: [], y: []}}
    batch-turns-out-one:
      call: paddle.linalg.lstsq(x[:count], y[:count])[0]
      x: [2, 7, 3]
      y: [2, 7, 2]
      count: {values: [1], dtype: i32}
      dynamic: {x: [], y: [], count: []}
      raises: one matrix
    deficient-in-a-batch:
      call: paddle.linalg.lstsq(x, y, 1e-5, 'gelsd')[1]
      formats: [pir]
      x: {values: [[[1.0], [2.0]], [[0.0], [0.0]]]}
      y: [2, 2, 1]
      raises: is deficient
    deficient-by-gelsy:
      call: paddle.linalg.lstsq(x, y, 1e-3, 'gelsy')[0]
      x: {values: [[1.0, 2.0], [2.0, 4.0], [-1.0, -2.0]]}
      y: [3, 2]
    cut-off-by-gelsy:
      call: paddle.linalg.lstsq(x, y, 0.5, 'gelsy')[0]
      x: {values: [[4.0, 1.0], [1.0, 1.0], [0.0, 1.0]]}
      y: [3, 2]
      raises: cuts off more
    generous:
      release: '3.1'
      op: pir lstsq
      attrs: {driver: gelsy}
      x: {values: [[1.0], [1.0]]}
      y: {values: [[1.0], [3.0]]}
      rcond: {values: 0.0}
      expect: {solution: [[2.0]], residuals: [2.0]}
    sparing-in-legacy:
      release: '3.2'
      op: legacy lstsq
      attrs: {driver: gelsy}
      x: {values: [[1.0], [1.0]]}
      y: {values: [[1.0], [3.0]]}
      expect: {solution: [[2.0]], residuals: []}
