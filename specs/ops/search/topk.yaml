op: topk
summary: The k largest or smallest values along an axis, and their positions.
targets: [GatherElements-6, Slice-8]
limits:
  - Equal values may come in another order than Paddle's, which depends on its C++ library.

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

names:
  - {format: pir}
  - {format: legacy, op: top_k_v2, x: X, k: [K, k], out: Out, indices: Indices}
  - {format: legacy, op: top_k, x: X, k: [K, k], out: Out, indices: Indices}

rules:
  scalar:
    when: x.rank == 0
    out: x
    indices: const(0, i64)
  general:
    let:
      # The CPU plugin rejects a k of 0, unless the axis is empty.
      positive: known(k) and k > 0
      found: leading_positions(x, k if positive else min(max(k, 1), x.shape[axis]), axis, largest)
      positions: found if positive else Slice(found, [0], [k], [1], [axis])
    out: GatherElements(x, positions, axis=axis)
    indices: positions

tests:
  call: paddle.topk(x, k, axis, largest)
  dtypes: [f32, f64, i32, i64]
  draw: {x: distinct}
  vary: {x: [[6], [3, 4, 5]], k: [1, 3], axis: [0, -1]}
  examples:
    zero-d: {x: [], k: 1, axis: -1, fed: {k: []}}
    many: {x: [2, 50], k: 20, axis: 1, largest: true, draw: {x: large}, dtypes: [i64]}
    first-of-ties: {x: [3, 70], axis: 1, largest: true, draw: {x: repeating}, fed: {k: []}}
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
