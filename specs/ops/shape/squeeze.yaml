version: 2
op: squeeze
summary: Drops those of the named axes, or of all axes, that have size 1.
partwise: true
targets: [Reshape-1, Squeeze-1]

inputs:
  x: {dtypes: any}
  axis: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

flags:
  by_recorded_dtype: The kernel is that of the recorded dtype, whatever the input's.
  keeps_one_axis: Until 2.5 dropping every axis left [1], not 0-D.

names:
  - {format: pir, sets: [by_recorded_dtype]}
  - {format: legacy, op: squeeze2, until: 2.5, x: X, axis: axes, out: Out, sets: [keeps_one_axis]}
  - {format: legacy, op: squeeze2, since: 2.5, x: X, axis: axes, out: Out}
  - {format: legacy, until: 2.5, x: X, axis: axes, out: Out, sets: [keeps_one_axis]}

macros:
  of_recorded_rank:
    summary: A rank is fixed at conversion, so inputs on which Paddle's would be another must fail.
    params: [condition, x]
    rules:
      general:
        result: >-
          require(condition, x, 'the axes of size 1 are not those that the model was exported with,
          so the result would have another rank; if the shapes of the inputs decide that, convert
          with them as --input')

  squeezed_late:
    summary: Finds at run time which of the axes have size 1, and fails unless `rank` are left.
    params: [x, axes, rank]
    targets: [Gather-8, NonZero-3, ReduceSum-1, Reshape-1]
    let:
      sizes: const(x.shape, i64)
      kept: (sizes != 1) | axes_other_than(axes, x.rank)
      fits: ReduceSum(cast(kept, i32), [0]) == rank
      found: NonZero(of_recorded_rank(fits, kept), output_type=i64)
      # OpenVINO's `reshape` makes this pattern [-1], so the Gather must fix the length.
      positions: Reshape(Gather(found, count_up(rank, i64), 1), [rank])
    rules:
      general:
        result: Reshape(of_recorded_rank(fits, x), Gather(sizes, positions, 0))

let:
  named: '[i for i in range(x.rank) if not axis or i in axis or i - x.rank in axis]'
  ones: '[i for i in named if is_exactly(x.shape[i], 1)]'
  unsure: '[i for i in named if not known(x.shape[i])]'
  droppable: sorted(ones + unsure)

rules:
  misread:
    when: by_recorded_dtype and is_misread(x.dtype, recorded_dtype(out))
    refuse: the file records another dtype than its input has, for which Paddle gives garbage
  scalar:
    when: x.rank == 0
    out: x
  fed_axes:
    when: not known(axis)
    out: squeezed_late(x, axis, x.rank - len(axis))
  one_axis_left:
    when: keeps_one_axis and len(droppable) == x.rank and recorded_rank(out) == 1
    let:
      larger: sum([int(x.shape[i] != 1) for i in unsure])
    out: Reshape(of_recorded_rank(len(unsure) < 2 or larger <= 1, x), [-1])
  unchanged:
    when: not droppable
    out: x
  dropped:
    when: not unsure or recorded_rank(out) == x.rank - len(droppable)
    out: Squeeze(of_recorded_rank([x.shape[i] == 1 for i in unsure], x), droppable)
  dynamic_axes_kept:
    when: recorded_rank(out) == x.rank - len(ones)
    let:
      checked: of_recorded_rank([x.shape[i] != 1 for i in unsure], x)
    out: Squeeze(checked, ones) if ones else checked
  some_dynamic_axes_dropped:
    out: squeezed_late(x, named, recorded_rank(out))

tests:
  call: paddle.squeeze(x, axis)
  fed: {axis: []}
  vary:
    x: [[1, 3, 1], [1, 1, 1], [1, 0, 1, 2, 1]]
    axis: [[0], [-1, 0], [2, 2]]
  examples:
    after-a-promotion:
      call: paddle.squeeze(paddle.log1p(x), [0])
      x: {values: [[1, 5]], dtype: i32}
      formats: [pir]
      refused: records another dtype
    after-a-promotion-to-fewer-bytes:
      call: paddle.squeeze(paddle.log1p(x), [0])
      x: {values: [[1, 5]], dtype: i64}
      dynamic: {x: [1]}
      formats: [pir]
    all-axes: {call: paddle.squeeze(x), x: [1, 3, 1, 2], dynamic: {x: [1, 3]}}
    all-to-zero-d: {call: paddle.squeeze(x), x: [1, 1], dynamic: {x: []}}
    all-but-a-dynamic-axis: {call: paddle.squeeze(x), x: [3, 1], dynamic: {x: [0]}}
    larger-axis-stays: {x: [2, 1, 3], vary: {axis: [[0], [1, 2]]}, dynamic: {x: []}}
    zero-d: {x: [], axis: [0]}
    fed-axes:
      x: [2, 1, 4, 1]
      vary: {axis: [{values: [-1], dtype: i32}, {values: [3, 1], dtype: i64}]}
      dynamic: {axis: []}
    fed-axes-to-zero-d: {x: [1], axis: {values: [0], dtype: i32}, dynamic: {axis: []}}
    fed-axis-is-larger:
      x: [2, 1, 4]
      axis: {values: [2], dtype: i32}
      dynamic: {axis: []}
      raises: another rank
    dropped-axis-is-larger:
      call: paddle.squeeze(x[:, :count], [1])
      x: [2, 4, 3]
      count: {values: [2], dtype: i32}
      dynamic: {count: []}
      raises: another rank
    kept-axis-is-one:
      call: paddle.squeeze(x[:count])
      x: [4]
      count: {values: [1], dtype: i32}
      dynamic: {count: []}
      raises: another rank
    one-element:
      release: '2.4'
      op: squeeze
      x: {values: [[7]], dtype: i32}
      axis: [0, 1]
      expect: {out: [7]}
    all-to-one-element:
      release: '2.4'
      op: squeeze2
      x: {values: [[7]], dtype: i32}
      axis: []
      dynamic: {x: []}
      expect: {out: [7]}
    one-of-two-dynamic-axes:            # Paddle knew the sizes, and the converter does not
      release: '2.6'
      op: squeeze2
      x: {values: [[[1, 2]], [[3, 4]]], dtype: i32}
      axis: [0, 1]
      expect: {out: [[1, 2], [3, 4]]}
