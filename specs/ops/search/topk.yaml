version: 2
op: topk
summary: The k largest or smallest values along an axis, and their positions.
targets: [TopK-11]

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
      # Ties keep their order while that is cheap.
      values, positions: >-
        TopK(x, k, axis=axis, mode='max' if largest else 'min', sort='value',
        index_element_type=i64, stable=known(k) and k <= 16)
      has_enough: not known(k) or k == 0 or x.shape[axis] > 0
    out: require(has_enough, values, 'its axis is empty')
    indices: require(has_enough, positions, 'its axis is empty')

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
    # Any order of ties is right: the positions must differ, and hold Paddle's values.
    ties:
      call: |
        values, places = paddle.topk(x, k, axis, largest)
        rows = places.transpose([1 - axis, axis])
        taken = paddle.index_sample(x.transpose([1 - axis, axis]), rows)
        values, taken, paddle.sort(rows)[:, 1:] == paddle.sort(rows)[:, :-1]
      x: [19, 41]
      draw: {x: repeating}
      dtypes: [f32, i64]
      fed: {k: [tensor]}
      vary: {k: [2, 18], axis: [0, 1], largest: [true, false]}
    ties-among-special-values:
      call: paddle.take_along_axis(x, paddle.topk(x, 3)[1], 1)
      x: [8, 30]
      draw: {x: special}
    ties-of-large-integers:
      call: paddle.take_along_axis(x, paddle.topk(x + 2000000000, 9)[1], 1)
      x: [6, 20]
      draw: {x: repeating}
      dtypes: [i32]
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
