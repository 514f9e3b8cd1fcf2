version: 2
op: kthvalue
summary: The k-th smallest value along an axis, and its position.
targets: [Slice-8, TopK-11]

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
      lowest: >-
        TopK(x, k, axis=axis, mode='min', sort='value', index_element_type=i64, stable=k <= 16)
      value, position: '[Slice(part, [k - 1], [k], [1], [axis]) for part in lowest]'
      dropped: '[] if keepdim else [axis]'
    out: without_indexed_axes(value, dropped, recorded_rank(out))
    indices: without_indexed_axes(position, dropped, recorded_rank(out))

tests:
  call: paddle.kthvalue(x, k, axis, keepdim)
  dtypes: [f32, f64, i32, i64]
  draw: {x: distinct}
  vary: {x: [[6], [3, 4, 5]], k: [1, 3], axis: [0, -1]}
  examples:
    zero-d: {x: [], axis: -1}
    nan: {x: {values: [.nan, 1, .inf, 0], dtype: f32}, k: 3}
    ties:                               # any position that holds the value is right
      call: |
        value, place = paddle.kthvalue(x, k, axis)
        value, paddle.index_sample(x.transpose([1 - axis, axis]), place.reshape([-1, 1]))
      x: [12, 41]
      draw: {x: repeating}
      vary: {k: [1, 2, 12], axis: [0, 1]}
      formats: [pir]                    # 2.6 records the position as a real, so nothing can read it
    tied-values: {call: 'paddle.kthvalue(x, 12)[0]', x: [3, 41], draw: {x: repeating}}
    no-rows: {x: [0, 5], axis: 1, formats: [pir]}
