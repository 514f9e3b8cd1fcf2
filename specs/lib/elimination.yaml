version: 2
# OpenVINO has no factorizations. These take one pass of a loop for each column, over the whole
# batch at once, and mask rather than slice so that no shape changes between passes.
macros:
  lu_factors:
    summary: >-
      Gaussian elimination with LAPACK's choice of pivots. Gives both triangles in one matrix, and
      the row, counted from 0, that each step exchanged with its own.
    params: [a]
    let:
      steps: min(a.shape[-2], a.shape[-1])
    rules:
      general:
        result: >-
          loop(lambda k, state: lu_step(state[0], state[1], k), steps,
          [a, filled(0, [*a.shape[:-2], steps], i64)])

  lu_step:
    summary: Brings the largest entry of column k onto the diagonal, and eliminates below it.
    params: [a, pivots, k]
    targets: [TopK-11]
    let:
      rows: count_up(a.shape[-2], i64)
      sizes: select(rows >= k, abs(a[..., k]), -1)
      _, chosen: >-
        TopK(sizes, 1, axis=-1, mode='max', sort='value', index_element_type=i64, stable=True)
      ordered: rows_exchanged(a, k, chosen)
      row: ordered[..., k, None, :]
      pivot: row[..., k, None]
      multipliers: ordered[..., k, None] / select(pivot == 0, 1, pivot)
      eliminated: select(column_numbers(a) == k, multipliers, ordered - multipliers * row)
    rules:
      general:
        result: >-
          [select((rows[:, None] > k) & (column_numbers(a) >= k), eliminated, ordered),
          select(column_numbers(pivots) == k, chosen, pivots)]

  rows_exchanged:
    summary: Exchanges row k with another, which `other` names for each matrix, as [..., 1].
    params: [a, k, other]
    targets: [Broadcast-3, GatherElements-6]
    let:
      rows: count_up(a.shape[-2], i64)
      order: select(rows == k, other, select(rows == other, k, rows))
    rules:
      general:
        result: GatherElements(a, Broadcast(order[..., None], a.shape), axis=a.rank - 2)

  pivots_applied:
    summary: Makes the exchanges of rows that LAPACK's pivots, counted from 1, record.
    params: [a, pivots]
    let:
      others: cast(pivots, i64) - 1
    rules:
      general:
        result: >-
          loop(lambda k, state: rows_exchanged(state, k, others[..., k, None]),
          pivots.shape[-1], a)

  determinant_factors:
    summary: Numbers along the last axis whose product is the determinant.
    params: [a]
    let:
      factors, pivots: lu_factors(a)
      diagonal: main_diagonal(factors)
    rules:
      general:
        result: select(pivots == column_numbers(a), diagonal, -diagonal)

  signed_log_determinant:
    summary: The sign of the determinant and the logarithm of its size, which cannot overflow.
    params: [a]
    targets: [Sign-1, Log-1, ReduceProd-1, ReduceSum-1]
    let:
      factors: determinant_factors(a)
    rules:
      general:
        result: >-
          [ReduceProd(Sign(factors), [-1], keep_dims=False),
          ReduceSum(Log(abs(factors)), [-1], keep_dims=False)]

  substituted:
    summary: Solves a x = b, reading only one triangle of `a`, and its diagonal unless that is 1.
    params: [a, b, upper, unit]
    targets: [Broadcast-3]
    let:
      size: a.shape[-1]
      sides: Broadcast(b, [*a.shape[:-2], 1, 1], mode='bidirectional')
    rules:
      general:
        result: >-
          loop(lambda k, state:
          substitution_step(a, state, size - 1 - k if upper else k, upper, unit), size, sides)

  substitution_step:
    summary: Solves row k, and takes it out of the rows that are still unsolved.
    params: [a, b, k, upper, unit]
    let:
      rows: row_numbers(b)
      column: a[..., k, None]
      solved: b[..., k, None, :] if unit else b[..., k, None, :] / column[..., k, None, :]
    rules:
      general:
        result: >-
          select(rows == k, solved, select(rows < k if upper else rows > k, b - column * solved, b))
