version: 2
op: strided_slice
summary: Every n-th element of a window of a tensor, forwards or backwards.
targets: [Slice-8]
partwise: true

inputs:
  x: {dtypes: any}
  starts: {type: ints}
  ends: {type: ints}
  strides: {type: ints}
attrs:
  axes: {type: ints}
  decrease_axis: {type: ints, default: []}      # only legacy files carry it
  infer_flags: {type: ints, default: [], ignore: Only says which bounds were known at export.}
outputs:
  out: {dtype: x.dtype}

flags:
  old_reversal: >-
    Going backwards, an end of -1 means "through the first element", and bounds that lie before
    the axis move onto it.

names:
  - {format: pir}
  - format: legacy
    until: 3.0
    sets: [old_reversal]
    x: Input
    starts: [StartsTensor, StartsTensorList, starts]
    ends: [EndsTensor, EndsTensorList, ends]
    strides: [StridesTensor, StridesTensorList, strides]
    out: Out
  - format: legacy
    since: 3.0
    x: Input
    starts: [StartsTensor, StartsTensorList, starts]
    ends: [EndsTensor, EndsTensorList, ends]
    strides: [StridesTensor, StridesTensorList, strides]
    out: Out

macros:
  python_bounds:
    summary: The start and end that select the same elements by Python's rules.
    params: [start, end, stride, size, indexed, old]
    rules:
      single_index:
        when: indexed
        result: '[start, index_end(start, end)]'
      same_rules:
        when: not old or known(stride) and stride > 0
        result: '[start, reachable_end(start, end, stride, size)]'
      old_reversal:
        # INT_MIN is the open end of Paddle 3, whose development builds record no release.
        result: >-
          [not_before_first(start, size), select(stride > 0, end,
          select((end == -1) | (end == INT_MIN), INT_MIN, not_before_first(end, size)))]

rules:
  general:
    let:
      bounds: >-
        [python_bounds(start, end, stride, x.shape[axis], axis in decrease_axis, old_reversal)
        for axis, start, end, stride in zip(axes, starts, ends, strides)]
      window: Slice(x, [pair[0] for pair in bounds], [pair[1] for pair in bounds], strides, axes)
    out: without_indexed_axes(window, decrease_axis, recorded_rank(out))

tests:
  call: paddle.strided_slice(x, axes, starts, ends, strides)
  vary:
    x: [[6, 7], [6, 7, 2]]
    axes: [[0, 1], [1, 0]]
    starts: [[0, -1], [-5, 4], [1, 99]]
    ends: [[99, 0], [-1, -5], [5, 1]]
    strides: [[1, -1], [2, -3], [3, -2]]
  examples:
    minus-one-backwards: {starts: [1, 4], ends: [-1, -1], strides: [1, -1]}
    end-before-the-axis: {starts: [1, 4], ends: [5, -99], strides: [2, -1]}
    start-before-the-axis: {starts: [1, -99], ends: [5, -1], strides: [2, -1]}
    start-just-before-the-axis: {x: [2, 1], starts: [0, -2], ends: [2, -99], strides: [1, -1]}
    empty: {starts: [2, 3], ends: [2, 3], strides: [2, -1]}
    reversed: {call: 'x[::-1, ::-2]'}
    with-index: {call: 'x[-1, ::2], x[::-1, 2]'}
    with-fed-last-index:                # PIR has no such form, and selects nothing
      call: x[i, ::2]
      i: {values: -1, dtype: i64}
      formats: [legacy]
    legacy-file-of-paddle-3:
      release: '3.0'
      op: legacy strided_slice
      attrs: {axes: [0], starts: [2], ends: [-1], strides: [-1]}
      x: {values: [5, 6, 7], dtype: i32}
      expect: {out: []}
    open-end-without-release:
      release: unknown
      op: legacy strided_slice
      attrs: {axes: [0], starts: [2], ends: [-2147483648], strides: [-1]}
      x: {values: [5, 6, 7], dtype: i32}
      expect: {out: [7, 6, 5]}
