version: 2
op: concat
summary: Joins tensors along an axis.
partwise: true
targets: [Concat-1, Reshape-1]

inputs:
  x: {type: tensors, dtypes: any}
  axis: {type: int, default: 0}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, axis: [AxisTensor, axis], out: Out}

let:
  rank: x[0].rank
  sizes: '[[item.shape[i] for item in x if known(item.shape[i])] for i in range(rank)]'
  # Sizes may differ only along the axis, so a difference gives it away.
  uneven: '[i for i in range(rank) if sizes[i] and min(sizes[i]) != max(sizes[i])]'

rules:
  alone:
    when: len(x) == 1
    out: x[0]
  fixed_axis:
    when: known(axis)
    out: Concat(*x, axis=axis)
  evident_axis:
    when: uneven
    out: Concat(*x, axis=uneven[0])
  fed_axis:                             # as matrices, whose rows start at the axis
    let:
      chosen: axis % rank
      rows: prod([select(i < chosen, size, 1) for i, size in enumerate(x[0].shape)])
      widths: >-
        [prod([select(i < chosen, 1, size) for i, size in enumerate(item.shape)]) for item in x]
      shape: >-
        [select(i == chosen, sum([item.shape[i] for item in x]), x[0].shape[i])
        for i in range(rank)]
    out: >-
      Reshape(Concat(*[Reshape(item, [rows, width]) for item, width in zip(x, widths)], axis=1),
      shape)

tests:
  call: paddle.concat(x, axis)
  dtypes: [f32, f64, i32, i64, bool, f16]
  vary:
    x: [[[2, 3], [2, 3], [2, 3]], [[4], [1]], [[2, 3]]]
    axis: [0, -1]
  examples:
    fed-axis:
      vary: {x: [[[2, 3], [2, 1]], [[2, 3], [2, 3]]], axis: [{values: [1], dtype: i64}]}
    empty-operands:
      vary: {x: [[[2, 0], [2, 3], [2, 0]], [[2, 3], [2, 0]]]}
      axis: 1
    all-empty: {x: [[0, 3], [0, 2]], axis: 1, formats: [pir]}    # 2.6 crashes on it
    complex:
      call: paddle.as_real(paddle.concat([paddle.complex(item, item * 2) for item in x]))
      formats: [pir]
