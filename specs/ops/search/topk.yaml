version: 2
op: topk
summary: The k largest or smallest values along an axis, and their positions.
targets: [GatherElements-6, Slice-8]
limits:
  - Equal values may come in another order than Paddle's, which depends on its C++ library.
  - >-
    Where equal values straddle the k-th place, the positions kept are those of Paddle on Linux.
    They may be others of the same value if k is fixed at 1 on an axis of up to 64, or where Paddle
    uses a heap: for k under 1/64 of the axis, in the legacy `top_k`, and on the rare rows that
    2 * floor(log2(n)) partitions do not settle.

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
  k: {type: int, default: 1}
attrs:
  axis: {type: int, default: -1}
  largest: {type: bool, default: true}
  sorted: {type: bool, default: true, ignore: Sorted output is right either way.}
outputs:
  out: {dtype: x.dtype}
  indices: {dtype: i64}
flags:
  always_by_heap: The first version has no quickselect.

names:
  - {format: pir}
  - {format: legacy, op: top_k_v2, x: X, k: [K, k], out: Out, indices: Indices}
  - {format: legacy, op: top_k, x: X, k: [K, k], out: Out, indices: Indices,
     sets: [always_by_heap]}

rules:
  scalar:
    when: x.rank == 0
    out: x
    indices: const(0, i64)
  general:
    let:
      # The CPU plugin rejects a k of 0, unless the axis is empty.
      positive: known(k) and k > 0
      found: >-
        require(not positive or x.shape[axis] > 0,
        leading_positions(x, k if positive else min(max(k, 1), x.shape[axis]), axis, largest),
        'its axis is empty')
      chosen: found if always_by_heap else with_ties_selected(x, found, k, axis % x.rank, largest)
      plain, positions: >-
        [part if positive else Slice(part, [0], [k], [1], [axis]) for part in [found, chosen]]
    out: GatherElements(x, plain, axis=axis)
    indices: positions

tests:
  call: paddle.topk(x, k, axis, largest)
  dtypes: [f32, f64, i32, i64]
  draw: {x: distinct}
  vary: {x: [[6], [3, 4, 5]], k: [1, 3], axis: [0, -1]}
  examples:
    empty-axis:
      {x: [3, 0], k: 2, axis: -1, fed: {k: []}, formats: [pir], raises: its axis is empty}
    zero-d: {x: [], k: 1, axis: -1, fed: {k: []}}
    many: {x: [2, 50], k: 20, axis: 1, largest: true, draw: {x: large}, dtypes: [i64]}
    first-of-ties: {x: [3, 70], axis: 1, largest: true, draw: {x: repeating}, fed: {k: []}}
    ties-at-the-cut:
      call: >-
        [paddle.sort(paddle.topk(x, k, 1, largest)[1], 1)
        for k, largest in [(2, True), (23, False)]]
      x: [12, 41]
      draw: {x: repeating}
    ties-with-fed-k:
      call: paddle.sort(paddle.topk(x, k, 0, False)[1], 0)
      x: [19, 3, 4]
      k: 7
      draw: {x: repeating}
      dtypes: [i64]
      fed: {k: [tensor]}
    ties-in-short-rows:
      call: paddle.topk(x, 2)
      x: {values: [[1, 1, 2], [2, 1, 1], [1, 1, 1], [1, 2, 3]], dtype: i32}
    ties-among-special-values:
      call: paddle.sort(paddle.topk(x, 3)[1])
      x: [8, 30]
      draw: {x: special}
    ties-of-large-integers:
      call: paddle.sort(paddle.topk(x + 2000000000, 9)[1])
      x: [6, 20]
      draw: {x: repeating}
      dtypes: [i32]
    ties-at-the-border-of-the-heap:
      call: '[paddle.sort(paddle.topk(x[:, :n] * 0, 2)[1]) for n in [128, 129]]'
      x: [1, 129]
    values-only: {call: 'paddle.topk(x, 7)[0]', x: [4, 9], draw: {x: special}}
    indices-only: {call: 'paddle.topk(x, 2)[1]'}
    nan-above-infinity:
      x: {values: [1, .inf, .nan, -.inf, 3], dtype: f32}
      k: 5
      largest: false
    none-of-none:
      call: paddle.topk(x, n)
      x: [0]
      n: {values: 0, dtype: i32}
      formats: [pir]
    first-version:
      call: legacy_op('top_k', dict(Out='float32', Indices='int64'), X=x, k=2)
      formats: [legacy]
      x: [3, 5]
    first-version-with-ties:
      call: paddle.sort(legacy_op('top_k', dict(Out='float32', Indices='int64'), X=x, k=2)[1])
      formats: [legacy]
      x: {values: [[1, 1, 1, 1, 1, 1, 1]], dtype: f32}
