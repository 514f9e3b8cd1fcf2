version: 2
op: reduce_as
summary: Sums a tensor down to the shape of another, which undoes a broadcast.
partwise: true
targets: [ReduceSum-1, Reshape-1]

inputs:
  x: {dtypes: any}
  target: {dtypes: any}
outputs:
  out: {dtype: i64 if widens else x.dtype}

names:
  - {format: pir}
  - {format: legacy, since: '3.0'}

let:
  # With no axis to sum, Paddle copies, and so keeps a dtype that a sum widens.
  sums: >-
    x.rank > target.rank
    or any([known([own, size]) and own != size for own, size in zip(x.shape, target.shape)])
  widens: x.dtype in [bool, i32] and sums
  terms: cast(x, i64) if widens else x
  sizes: '[1] * (x.rank - target.rank) + target.shape'

rules:
  unsure_dtype:
    when: x.dtype in [bool, i32] and not sums and not known(x.shape + target.shape)
    refuse: its dtype in Paddle depends on whether the two shapes are equal at run time
  copy:
    when: not sums and known(x.shape + target.shape)
    out: x
  known_axes:
    when: known(sizes)
    let:
      axes: '[axis for axis, size in enumerate(sizes) if size == 1]'
    out: Reshape(ReduceSum(terms, axes, keep_dims=True) if axes else terms, target.shape)
  # Each dimension becomes a pair, of what stays and what is summed.
  run_time_axes:
    let:
      pairs: sum([[size, select(size == 1, own, 1)] for size, own in zip(sizes, x.shape)], [])
    out: >-
      Reshape(ReduceSum(Reshape(terms, pairs), range(1, 2 * x.rank, 2), keep_dims=False),
      target.shape)

tests:
  call: paddle.reduce_as(x, target)
  formats: [pir]
  dtypes: [f32, f64, i64]
  vary:
    x: [[2, 3, 4]]
    target: [[], [4], [3, 1], [2, 1, 4], [2, 3, 4]]
  examples:
    narrow-dtypes:
      dtypes: [i32, bool]
      vary: {target: [[4], [2, 1, 4], [2, 3, 4]]}
      dynamic: {x: [], target: []}
    narrow-dtype-and-dynamic-shapes:
      call: paddle.reduce_as(x, x[:n])
      dtypes: [i32]
      n: {values: 1, dtype: i32}
      refused: depends on whether the two shapes are equal
    legacy-file:
      release: '3.0'
      op: legacy reduce_as
      x: {values: [[1.0], [5.0]]}
      target: [1]
      expect: {out: [6]}
