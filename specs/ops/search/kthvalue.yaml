version: 2
op: kthvalue
summary: The k-th smallest value along an axis, and its position.
targets: [GatherElements-6, ReduceLogicalOr-1, Slice-8]
limits:
  - >-
    Among equal values the position is that of Paddle on Linux, except where Paddle uses a heap: for
    k under 1/64 of the axis, and on the rare rows that 2 * floor(log2(n)) partitions do not settle.

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
attrs:
  k: {type: int, default: 1}
  axis: {type: int, default: -1}
  keepdim: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}
  indices: {dtype: i64}                 # legacy files wrongly record the dtype of `x`

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out, indices: Indices}

rules:
  scalar:
    when: x.rank == 0
    out: x
    indices: const(0, i64)
  general:
    let:
      along: axis % x.rank
      key: order_key(x)
      any_position: Slice(leading_positions(x, k, axis, False), [k - 1], [k], [1], [axis])
      kth: GatherElements(key, any_position, axis=axis)
      equals: sum_over(cast(key == kth, i32), [along], True)
      tied: ReduceLogicalOr(equals > 1, range(x.rank), keep_dims=False)
      position: >-
        branch(tied & (k * 64 >= x.shape[axis]) & (x.size > 0),
        lambda: cast(Slice(nth_element_order(key, k, along, False), [k - 1], [k], [1], [axis]),
        i64), lambda: any_position)
      dropped: '[] if keepdim else [axis]'
    out: without_indexed_axes(GatherElements(x, position, axis=axis), dropped, recorded_rank(out))
    indices: without_indexed_axes(position, dropped, recorded_rank(out))

tests:
  call: paddle.kthvalue(x, k, axis, keepdim)
  dtypes: [f32, f64, i32, i64]
  draw: {x: distinct}
  vary: {x: [[6], [3, 4, 5]], k: [1, 3], axis: [0, -1]}
  examples:
    zero-d: {x: [], axis: -1}
    nan: {x: {values: [.nan, 1, .inf, 0], dtype: f32}, k: 3}
    ties: {x: [12, 41], draw: {x: repeating}, vary: {k: [1, 2, 12], axis: [0, -1]}}
    one-pair-tied:
      x: {values: [[2, 1, 1, 3], [0, 1, 2, 3]], dtype: i32}
      axis: 1
      vary: {k: [1, 2]}
    ties-at-the-border-of-the-heap:
      call: '[paddle.kthvalue(x[:, :n] * 0, 1) for n in [64, 65]]'
      x: [1, 65]
    no-rows: {x: [0, 5], axis: 1, formats: [pir]}
