version: 2
signatures:
  reduction:
    summary: >-
      A tensor and the axes to reduce, where none means all. Rules reduce `source` over `axes`,
      keeping them if `keep`, and pass the result through `laid_out` with `layout`.
    inputs:
      x: {dtypes: any}
      axis: {type: ints, default: []}
    attrs:
      keepdim: {type: bool, default: false}
      reduce_all: {type: bool, default: false}
      in_dtype: {type: dtype, optional: true, ignore: The input has its own dtype.}
      out_dtype: {type: dtype, optional: true, ignore: Only the kernel of `sum` reads it.}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir}
      - format: legacy
        x: X
        axis: [AxisTensor, AxisTensorList, dim]
        keepdim: keep_dim
        out: Out
        defaults: {axis: [0]}
    let:
      source, axes, keep, layout: >-
        reduction_plan(x, [] if reduce_all else axis, keepdim, recorded_rank(out))
    tests:
      dtypes: [f32, f64, i32, i64]
      vary:
        x: [[5, 1], [2, 3, 4]]
        axis: [[], [1], [-1, 0]]

macros:
  as_recorded:
    summary: A 0-D result as [1] if the file records a rank of 1, as releases before 2.5 did.
    params: [x, rank]
    rules:
      general:
        result: x[None] if x.rank == 0 and rank == 1 else x

  laid_out:
    summary: Reshapes to a layout, unless that is None.
    params: [x, layout]
    targets: [Reshape-1]
    rules:
      general:
        result: x if layout is None else Reshape(x, layout)

  reduction_plan:
    summary: >-
      Restates a reduction as one over known axes, in order and not negative. Gives the tensor to
      reduce, those axes, whether to keep them, and the shape to give the result or None.
    params: [x, axis, keepdim, recorded]
    targets: [Reshape-1]
    let:
      to_scalar: not keepdim and len(axis) in [0, x.rank]
      named: '[item + x.rank * (item < 0) for item in axis]'
    rules:
      scalar:
        when: x.rank == 0
        result: '[x[None], [0], False, None]'
      one_element:                      # releases before 2.5 had no 0-D results
        when: to_scalar and recorded == 1
        result: '[x, range(x.rank), False, [1]]'
      every_axis:
        when: len(axis) in [0, x.rank]
        result: '[x, range(x.rank), keepdim, None]'
      known_axes:
        when: known(axis)
        result: '[x, [item for item in range(x.rank) if item in named], keepdim, None]'
      # Each dimension becomes a pair, (n, 1) if it stays and (1, n) if not, so the axes to reduce
      # are always the odd ones.
      fed_axes:
        let:
          stays: >-
            [prod([select((item == at) | (item == at - x.rank), 0, 1) for item in axis])
            for at in range(x.rank)]
          pairs: >-
            sum([[select(kept == 1, size, 1), select(kept == 1, 1, size)]
            for kept, size in zip(stays, x.shape)], [])
          remaining: >-
            [sum([select(sum(stays[:at]) == place, stays[at] * x.shape[at], 0)
            for at in range(x.rank)]) for place in range(x.rank - len(axis))]
        result: >-
          [Reshape(x, pairs), range(1, 2 * x.rank, 2), False, None if keepdim else remaining]

  reduced_count:
    summary: How many elements go into each result.
    params: [x, axes]
    rules:
      general:
        result: prod([x.shape[axis] for axis in axes])

  if_empty:
    summary: A reduction's results, or one value throughout if each came from no elements.
    params: [count, value, results]
    rules:
      never_empty:
        when: known(count > 0) and count > 0
        result: results
      maybe_empty:
        result: select(const(count == 0, bool), value, results)

  mean_over:
    summary: Averages over known axes. The mean of integers rounds toward zero.
    params: [x, axes, keep]
    targets: [ReduceMean-1, ReduceSum-1]
    let:
      count: reduced_count(x, axes)
    rules:
      boolean:
        when: x.dtype == bool
        result: ReduceSum(x, axes, keep_dims=keep)
      integer:
        when: x.dtype not in FLOATS
        result: truncated_quotient(ReduceSum(x, axes, keep_dims=keep), const(count, x.dtype))
      real:                             # the plugin's mean of nothing is 0
        result: if_empty(count, NAN, ReduceMean(x, axes, keep_dims=keep))

  extreme_over:
    summary: >-
      The largest or the smallest value over known axes. With `spreads_nan` one NaN makes the
      result NaN; without, the result then depends on where the NaN stands.
    params: [x, axes, keep, largest, spreads_nan]
    targets: [ReduceL1-4, ReduceMax-1, ReduceMin-1]
    let:
      # The plugin starts from the finite limit of f32, and so ends there if all values are
      # infinite. Among halved values that limit can mean nothing else, and doubles to infinity.
      part: x * 0.5 if x.dtype in FLOATS else x
      found: >-
        ReduceMax(part, axes, keep_dims=keep) if largest else ReduceMin(part, axes, keep_dims=keep)
      magnitude: ReduceL1(x, axes, keep_dims=keep)
    rules:
      integer:
        when: x.dtype not in FLOATS
        result: found
      nan_spreads:
        when: spreads_nan
        result: select(magnitude != magnitude, magnitude, found * 2)
      real:
        result: found * 2

  norm_over:
    summary: The vector norm of any order over known axes. Order 0 counts what is not zero.
    params: [x, order, axes, keep]
    targets: [ReduceL1-4, ReduceL2-4, ReduceSum-1]
    let:
      count: reduced_count(x, axes)
    rules:
      euclidean:
        when: order == 2
        result: ReduceL2(x, axes, keep_dims=keep)
      absolute:
        when: order == 1
        result: ReduceL1(x, axes, keep_dims=keep)
      counting:
        when: order == 0
        result: ReduceSum(cast(x != 0, x.dtype), axes, keep_dims=keep)
      extreme:
        when: abs(order) == INF
        result: if_empty(count, 0, extreme_over(abs(x), axes, keep, order == INF, False))
      general:
        result: if_empty(count, 0, ReduceSum(abs(x) ** order, axes, keep_dims=keep) ** (1 / order))

  variance_over:
    summary: The sum of squared deviations over known axes, divided by the count less a correction.
    params: [x, axes, keep, correction]
    targets: [ReduceMean-1, ReduceSum-1]
    let:
      deviation: x - ReduceMean(x, axes, keep_dims=True)
      freedom: max(float(reduced_count(x, axes)) - correction, 0.0)
    rules:
      general:
        result: ReduceSum(deviation * deviation, axes, keep_dims=keep) / freedom

  accumulator:
    summary: Converts a tensor to the dtype in which it is summed. Paddle converts before it adds.
    params: [x, dtype]
    rules:
      boolean:
        when: dtype == bool
        result: truth_of(x)
      general:                          # a complex sum runs once for each real part
        result: x if dtype in [c64, c128] else cast(x, dtype)
