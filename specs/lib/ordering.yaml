version: 2
signatures:
  arg_extreme:
    summary: Where the first extreme value lies, along an axis or in the flattened tensor.
    inputs:
      x: {dtypes: [f32, f64, f16, i32, i64, i16, u8]}
      axis: {type: int}
    attrs:
      keepdims: {type: bool, default: false}
      flatten: {type: bool, default: false}
      dtype: {type: dtype, default: i64, only: [i32, i64]}
    outputs:
      out: {dtype: dtype}
    names:
      - {format: pir}
      - {format: legacy, x: X, out: Out}
    tests:
      dtypes: [f32, f64, i32, i64, i16, u8]   # Paddle has f16 only on GPUs
      draw: {x: repeating}
      vary:
        x: [[7], [3, 4, 5]]
        axis: [0, -1, 1, null]
        dtype: [i32, i64]
      where: axis is None or axis < len(x)

  extreme_with_index:
    summary: The extreme value along an axis, and where it first occurs.
    inputs:
      x: {dtypes: [f32, f64, f16, i32, i64, i16, u8]}
    attrs:
      dim: {type: int}
      keepdim: {type: bool, default: false}
      flatten: {type: bool, default: false}
    outputs:
      values: {dtype: x.dtype}
      indices: {dtype: i64}
    names:
      - {format: pir}

  median:
    summary: The middle value over some axes or all, and under mode `min` its position.
    inputs:
      x: {dtypes: [f32, f64, i32, i64, f16]}
    attrs:
      axis: {type: ints, default: []}
      keepdim: {type: bool, default: true}
      mode: {type: str, default: avg, only: [avg, min]}
    outputs:
      out: {dtype: x.dtype}
      medians: {dtype: i64}             # under `avg` only gradients read it
    names:
      - {format: pir}
    tests:
      dtypes: [f32, f64, i32, i64]
      draw: {x: distinct}
      vary:
        x: [[7], [4, 3, 6]]

macros:
  first_extreme:
    summary: Where along an axis, which is kept, the first largest or smallest value lies.
    params: [x, axis, mode, dtype]
    targets: [TopK-11]
    let:
      # Paddle passes over NaN.
      key: select(x != x, -INF if mode == 'max' else INF, x) if x.dtype in FLOATS else x
    rules:
      empty:                            # Paddle fails or gives garbage, and the plugin would crash
        when: is_exactly(x.shape[axis], 0)
        result: filled(0, reduced_sizes(x, [axis % x.rank], True), dtype)
      general:
        result: >-
          TopK(key, 1, axis=axis, mode=mode, sort='value', index_element_type=dtype, stable=True)[1]

  extreme_position:
    summary: The result of argmax or argmin. Until 2.5 what is now 0-D was recorded as [1].
    params: [x, axis, mode, keepdims, flatten, dtype, recorded]
    targets: [Reshape-1, Squeeze-1]
    rules:
      whole_tensor:
        when: flatten or x.rank <= 1
        result: >-
          Reshape(first_extreme(Reshape(x, [-1]), 0, mode, dtype),
          [1] * (x.rank if keepdims else 1 if recorded == 1 else 0))
      known_axis:
        when: known(axis)
        let:
          found: first_extreme(x, axis, mode, dtype)
        result: found if keepdims else Squeeze(found, [axis])
      fed_axis:
        result: >-
          from_blocks(first_extreme(as_blocks(x, axis), 1, mode, dtype), x.shape, axis, keepdims)

  extreme_and_position:
    summary: The result of max_with_index or min_with_index.
    params: [x, axis, mode, keepdim, flatten]
    targets: [GatherElements-6, Reshape-1]
    let:
      whole: flatten or x.rank == 0
      items: Reshape(x, [-1]) if whole else x
      along: 0 if whole else axis
      position: first_extreme(items, along, mode, i64)
      shape: reduced_sizes(x, range(x.rank) if whole else [axis % x.rank], keepdim)
    rules:
      general:
        result: >-
          [Reshape(part, shape)
          for part in [GatherElements(items, position, axis=along), position]]

  reduced_sizes:
    summary: The shape that is left when some axes, none of them negative, are reduced.
    params: [x, axes, keepdim]
    rules:
      general:
        result: >-
          [1 if i in axes else size for i, size in enumerate(x.shape) if keepdim or i not in axes]

  midpoint:
    summary: Halfway between two tensors. Integers round toward zero, and never leave 32 bits.
    params: [a, b]
    targets: [BitwiseAnd-13, BitwiseRightShift-15]
    rules:
      reals:
        when: a.dtype in FLOATS
        result: (a + b) / 2
      integers:
        let:
          odd: BitwiseAnd(a, 1) + BitwiseAnd(b, 1)
          halves: BitwiseRightShift(a, 1) + BitwiseRightShift(b, 1)
        result: select((odd == 2) | (odd == 1) & (halves < 0), halves + 1, halves)

  middle_value:
    summary: The median over some axes, and the position of the lower middle value among them.
    params: [x, axis, keepdim, mode, skip_nan, recorded]
    targets: [Concat-1, GatherElements-6, ReduceSum-1, Reshape-1, Transpose-1]
    let:
      axes: sorted([along % x.rank for along in axis]) if axis and x.rank else range(x.rank)
      kept: '[i for i in range(x.rank) if i not in axes]'
      given: prod([x.shape[i] for i in axes])
      given_rows: Reshape(Transpose(x, kept + axes), [prod([x.shape[i] for i in kept]), given])
      # The median of nothing is that of one NaN.
      nothing: NAN if x.dtype in FLOATS else INT_MIN
      length: max(given, 1)
      filler: filled(nothing, [given_rows.shape[0], length - given], x.dtype)
      rows: given_rows if known(given) and given > 0 else Concat(given_rows, filler, axis=1)
      missing: cast(rows != rows, i64)
      count: length - ReduceSum(missing, [1], keep_dims=True)
      order: sorting_positions(rows, 1, False, False)
      middles: '[GatherElements(order, twice // 2, axis=1) for twice in [max(count - 1, 0), count]]'
      lower, upper: >-
        [at if skip_nan else select(count == length, at, first_extreme(missing, 1, 'max', i64))
        for at in middles]
      left, right: '[GatherElements(rows, at, axis=1) for at in [lower, upper]]'
      mean: midpoint(left, right)
      value: left if mode == 'min' else select(lower == upper, left, mean)
      position: select((count == 0) & (given > 0), -1, lower) if skip_nan else lower
      # Until 2.5 what is now 0-D was recorded as [1].
      shape: reduced_sizes(x, axes, keepdim) or ([1] if recorded == 1 else [])
    rules:
      general:
        result: '[Reshape(part, shape) for part in [value, position]]'

  run_starts:
    summary: Whether each element differs from the one before it along an axis. The first does.
    params: [x, axis]
    targets: [Gather-8]
    let:
      places: count_up(x.shape[axis], i64)
    rules:
      general:
        result: >-
          (x != Gather(x, max(places - 1, 0), axis))
          | laid_along(places == 0, axis, x.rank)

  run_numbers:
    summary: Numbers the runs along an axis from 0, given where they start.
    params: [starts, axis]
    targets: [CumSum-3]
    rules:
      general:
        result: CumSum(cast(starts, i64), axis) - 1

  whole_sort:
    summary: All the keys along an axis in order, with NaN above infinity, and their positions.
    params: [key, axis, descending, stable]
    targets: [TopK-11]
    rules:
      general:
        result: >-
          TopK(key, key.shape[axis], axis=axis, mode='max' if descending else 'min',
          sort='value', index_element_type=i64, stable=stable)

  sorting_positions:
    summary: The positions that sort an axis. Ties keep their order if `stable`, or on a short axis.
    params: [x, axis, descending, stable]
    rules:
      general:
        result: >-
          branch(stable or x.shape[axis] <= 64, lambda: whole_sort(x, axis, descending, True)[1],
          lambda: whole_sort(x, axis, descending, False)[1])

  slices_as_rows:
    summary: The slices along an axis as the rows of a matrix, laid out as Paddle compares them.
    params: [x, axis]
    targets: [Reshape-1, Transpose-1]
    let:
      along: axis % x.rank
      swap: '[along if i == 0 else 0 if i == along else i for i in range(x.rank)]'
    rules:
      general:
        result: Reshape(Transpose(x, swap), [x.shape[along], prod([x.shape[i] for i in swap[1:]])])
