version: 2
op: reshape
summary: The same elements in another shape, where 0 copies a dimension and -1 takes the rest.
partwise: true
targets: [Reshape-1]
limits:
  - >-
    Paddle 3 stops copying dimensions when the input is empty. If that shows only at run time, a 0
    still copies where it is a constant, stands beside a -1, or is one of computed sizes that lie
    on just the input's dynamic axes.
  - In Paddle 3's files, an input with elements fails if a new size is that of an empty axis.

inputs:
  x: {dtypes: any}
  shape: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

flags:
  literal_zeros: Since 3.0 a 0 means 0 where the input is empty.

names:
  - {format: pir, sets: [literal_zeros]}
  - {format: legacy, op: reshape2, until: 3.0, x: X, shape: [ShapeTensor, Shape, shape], out: Out}
  - format: legacy
    op: reshape2
    since: 3.0
    x: X
    shape: [ShapeTensor, Shape, shape]
    out: Out
    sets: [literal_zeros]
  - {format: legacy, x: X, shape: [ShapeTensor, Shape, shape], out: Out}

let:
  computed_axes: '[i for i, size in enumerate(shape) if not known(size)]'
  dynamic_axes: '[i for i, size in enumerate(x.shape) if not known(size)]'

rules:
  empty:
    when: literal_zeros and is_exactly(x.size, 0)
    let:
      # Beside a 0, the -1 takes what the other dimensions would leave of a tensor without zeros.
      share: prod([max(size, 1) for size in x.shape]) // prod([max(size, 1) for size in shape])
      rest: select(prod(shape) == 0, share, 0)
    out: Reshape(x, [select(size == -1, rest, size) for size in shape])
  constant_pattern:
    when: known(shape)
    out: Reshape(x, shape, special_zero=True)
  # A size that comes from a shape is 0 where the input is empty too, and must not copy.
  of_other_shapes:
    when: >-
      literal_zeros and all([known(size > -1) for size in shape])
      and not any([known(size) and size <= 0 for size in shape])
    out: Reshape(x, shape)
  # As in [batch, boxes, 4] to [batch * boxes, 4], where no boxes must not copy the batch.
  possibly_empty:
    when: >-
      literal_zeros and dynamic_axes and computed_axes != dynamic_axes
      and not any([is_exactly(size, -1) for size in shape])
    let:
      copied: >-
        [select(size == 0, x.shape[i] * (1 if known(size) else min(x.size, 1)), size)
        if i < x.rank else size for i, size in enumerate(shape)]
    out: Reshape(x, copied)
  general:
    out: Reshape(x, shape, special_zero=True)

tests:
  call: paddle.reshape(x, shape)
  vary:
    x: [[2, 3, 4]]
    shape: [[24], [-1, 4], [0, -1, 2], [1, 0, 8], [2, 0, 2, 2]]
  examples:
    to-zero-d: {x: [1, 1], shape: []}
    from-zero-d: {x: [], shape: [1, -1]}
    empty:
      x: [0, 4]
      vary: {shape: [[3, 0], [0, 0, 0], [-1, 2], [0, -1, 2], [-1, 0]]}
      dynamic: {x: [1]}
      formats: [pir]                    # 2.6 cannot return an empty reshape
    no-boxes:
      call: paddle.reshape(x, [paddle.shape(x)[0] * paddle.shape(x)[1], paddle.shape(x)[2]])
      x: [2, 0, 4]
      formats: [pir]
    no-boxes-by-fed-sizes:
      x: [2, 0, 4]
      call: '[paddle.reshape(x, [count, sides]), paddle.reshape(x, [count, 4])]'
      count: {values: 0, dtype: i32}
      sides: {values: 4, dtype: i32}
      formats: [pir]
    size-of-one-beside-others:
      call: paddle.reshape(x, [1, paddle.shape(x)[1], paddle.shape(x)[0] * 4])
    copies-beside-a-computed-size:
      call: paddle.reshape(x, [0, 1, 0, paddle.shape(x)[1]])
    empty-in-a-newer-legacy-file:
      release: '3.0'
      op: legacy reshape2
      attrs: {shape: [3, 0]}
      x: [0, 2]
      dynamic: {x: []}
      expect: {out: [[], [], []]}
    first-version:
      call: legacy_op('reshape', 'Out', X=x, shape=[0, -1])
      formats: [legacy]
