version: 2
op: flip
summary: Reverses the order of the elements along some axes.
partwise: true
targets: [Slice-8]

inputs:
  x: {dtypes: any}
  axis: {type: ints}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, operands: [x]}
  - {format: pir, op: reverse}
  - {format: legacy, x: X, axis: [axis, dims], out: Out}
  - {format: legacy, op: reverse, x: X, out: Out}

rules:
  unchanged:
    when: not axis or x.rank == 0
    out: x
  fixed_axes:
    when: known(axis)
    let:
      axes: '[i for i in range(x.rank) if i in axis or i - x.rank in axis]'
      count: len(axes)
    out: Slice(x, [-1] * count, [INT_MIN] * count, [-1] * count, axes)
  fed_axes:
    let:
      kept: axes_other_than(axis, x.rank)
    out: Slice(x, select(kept, 0, -1), select(kept, INT_MAX, INT_MIN), select(kept, 1, -1))

tests:
  call: paddle.flip(x, axis)
  dtypes: [f32, f64, i32, i64, bool]
  fed: {axis: []}
  vary:
    x: [[2, 3, 4], [3, 2], [2, 0]]
    axis: [[0], [-1], [1, 0]]
  examples:
    vector: {x: [3]}
    no-axes: {axis: []}
    reverse:
      call:
        pir: paddle._C_ops.reverse(x, axis)
        legacy: legacy_op('reverse', 'Out', X=x, axis=axis)
      axis: [0, -1]
    fed-axes:
      call: paddle._C_ops.reverse(x, axis)
      formats: [pir]
      vary: {axis: [{values: [0, -1], dtype: i64}, {values: [1], dtype: i64}]}
      dynamic: {axis: []}
