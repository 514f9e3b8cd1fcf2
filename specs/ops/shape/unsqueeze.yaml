version: 2
op: unsqueeze
summary: Inserts axes of size 1, each counted in the result of inserting those before it.
partwise: true
targets: [Reshape-1, Unsqueeze-1]

inputs:
  x: {dtypes: any}
  axis: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

flags:
  by_recorded_dtype: The kernel is that of the recorded dtype, whatever the input's.

names:
  - {format: pir, sets: [by_recorded_dtype]}
  - {format: legacy, op: unsqueeze2, x: X, axis: [AxesTensorList, AxesTensor, axes], out: Out}
  - {format: legacy, until: 2.5, x: X, axis: [AxesTensorList, AxesTensor, axes], out: Out}

macros:
  inserted:
    summary: A list with an item put in at a position, which may be fed.
    params: [items, position, item]
    rules:
      general:
        result: >-
          [select(i < position, here, select(i == position, item, before))
          for i, here, before in zip(range(len(items) + 1), items + [item], [item] + items)]

let:
  positions: '[position % (x.rank + i + 1) for i, position in enumerate(axis)]'

rules:
  misread:
    when: by_recorded_dtype and is_misread(x.dtype, recorded_dtype(out))
    refuse: the file records another dtype than its input has, for which Paddle gives garbage
  unchanged:
    when: not axis
    out: x
  fixed_axes:
    when: known(axis)
    let:
      is_new: 'fold(lambda marks, at: inserted(marks, at, True), positions, [False] * x.rank)'
    out: Unsqueeze(x, [i for i, new in enumerate(is_new) if new])
  fed_axes:
    let:
      shape: 'fold(lambda sizes, at: inserted(sizes, at, 1), positions, x.shape)'
    out: Reshape(x, shape)

tests:
  call: paddle.unsqueeze(x, axis)
  vary:
    x: [[2, 3], [3, 0, 2]]
    axis: [[0], [-1], [2, 0], [1, 1], [-1, -2], [-3, 1, 4]]
  examples:
    after-a-promotion:
      call: paddle.unsqueeze(paddle.log1p(x), [0])
      x: {values: [[1, 5]], dtype: i32}
      formats: [pir]
      refused: records another dtype
    after-a-promotion-to-fewer-bytes:
      call: paddle.unsqueeze(paddle.log1p(x), [0])
      x: {values: [[1, 5]], dtype: i64}
      dynamic: {x: [1]}
      formats: [pir]
    zero-d: {x: [], axis: [0, -1]}
    no-axes: {axis: []}
    first-version:
      release: '1.8'
      op: unsqueeze
      x: {values: [1, 2], dtype: i32}
      axis: [1]
      expect: {out: [[1], [2]]}
