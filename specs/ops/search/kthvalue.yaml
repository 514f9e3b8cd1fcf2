op: kthvalue
summary: The k-th smallest value along an axis, and its position.
targets: [GatherElements-6, Slice-8]
limits:
  - Among equal values the position may differ from Paddle's, which depends on its C++ library.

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
      position: Slice(leading_positions(x, k, axis, False), [k - 1], [k], [1], [axis])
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
