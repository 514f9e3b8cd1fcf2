op: topk
summary: The k largest or smallest values along an axis, and their positions.
targets: [TopK-11]

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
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
      values, positions: >-
        TopK(x, k, axis=axis, mode='max' if largest else 'min', sort='value',
        index_element_type=i64, stable=True)
    out: values
    indices: positions

tests:
  call: paddle.topk(x, k, axis, largest)
  draw: {x: distinct}
  vary: {x: [[6], [3, 4, 5]], k: [1, 3], axis: [0, -1]}
  examples:
    zero-d: {x: [], k: 1, axis: -1, fed: {k: []}}
    first-version:
      call: legacy_op('top_k', dict(Out='float32', Indices='int64'), X=x, k=2)
      formats: [legacy]
      x: [3, 5]
