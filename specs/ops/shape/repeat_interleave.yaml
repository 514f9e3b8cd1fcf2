version: 2
op: repeat_interleave
summary: Repeats each slice along an axis in place, all equally often or each by its own count.
partwise: true
targets: [Broadcast-3, Bucketize-3, CumSum-3, Gather-8, ReduceSum-1, Reshape-1]

inputs:
  x: {dtypes: any}
  counts: {dtypes: [i32, i64], optional: true}
attrs:
  repeats: {type: int, default: 0}
  axis: {type: int, default: 0}
  output_size: {type: int, default: -1, ignore: Only announces the sum of the counts.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, operands: [x], counts: []}
  - format: pir
    op: repeat_interleave_with_tensor_index
    operands: [x, repeats]
    counts: repeats
    repeats: []
  - {format: legacy, x: X, counts: RepeatsTensor, repeats: Repeats, axis: dim, out: Out}

rules:
  equally:
    when: counts is None
    let:
      size: x.shape[axis]
      sources: Broadcast(count_up(size, i64)[:, None], [size, repeats])
    out: Gather(x, Reshape(sources, [-1]), axis)
  # A slice of the result comes from the run after all those that end at or before it.
  by_counts:
    let:
      ends: CumSum(cast(counts, i64), 0)
      total: int(ReduceSum(cast(counts, i64), [0]))
    out: >-
      Gather(x, Bucketize(count_up(total, i64), ends, output_type=i64, with_right_bound=False),
      axis)

tests:
  call: paddle.repeat_interleave(x, repeats, axis)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[3, 4], [3, 2, 4]]
    repeats: [1, 3]
    axis: [0, 1, null]
  examples:
    from-the-end: {repeats: 2, axis: -1, formats: [pir]}    # 2.6 crashes on it
    by-counts:
      call: paddle.repeat_interleave(x, counts, axis)
      x: [4, 2, 4]
      vary:
        counts: [{values: [2, 0, 1, 3], dtype: i32}, {values: [0, 0, 2, 0], dtype: i64}]
        axis: [0, -1]
    none-left:
      call: paddle.repeat_interleave(x, counts, 0)
      x: [4, 2]
      counts: {values: [0, 0, 0, 0], dtype: i64}
      formats: [pir]
    empty: {x: [0, 2], repeats: 2, vary: {axis: [0, 1]}, formats: [pir]}
