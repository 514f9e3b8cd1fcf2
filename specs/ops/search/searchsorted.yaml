version: 2
op: searchsorted
summary: Where each value would go in a sorted sequence, before or after its equals.
targets: [Reshape-1, SearchSorted-15]

inputs:
  sorted_sequence: {dtypes: [f32, f64, i32, i64, f16]}
  values: {dtypes: [f32, f64, i32, i64, f16]}
attrs:
  out_int32: {type: bool, default: false}
  right: {type: bool, default: false}
outputs:
  out: {dtype: i32 if out_int32 else i64}

names:
  - {format: pir}
  - {format: legacy, sorted_sequence: SortedSequence, values: Values, out: Out}

rules:
  general:
    let:
      common: f32 if sorted_sequence.dtype in FLOATS or values.dtype in FLOATS else i64
      sought: cast(values if values.rank else values[None], common)
      found: SearchSorted(cast(sorted_sequence, common), sought, right_mode=right)
      # Paddle puts NaN and both infinities at the end.
      places: >-
        select(abs(sought) < INF, found, sorted_sequence.shape[-1]) if common == f32 else found
    out: >-
      cast(places if values.rank else Reshape(places, []),
      i32 if out_int32 else i64)

tests:
  call: paddle.searchsorted(paddle.sort(sorted_sequence), values, out_int32, right)
  dtypes: [f32, f64, i32, i64]
  draw: {sorted_sequence: repeating, values: repeating}
  vary: {sorted_sequence: [[7], [2, 3, 6]], values: [[2, 3, 4]]}
  examples:
    empty-sequence: {sorted_sequence: [0], values: [2, 3], formats: [legacy]}
    special: {draw: {values: special}}
    reals-among-integers:
      sorted_sequence: {values: [-2, 0, 1, 2], dtype: i64}
      values: {values: [-1.5, 0.5, 1, 2.5], dtype: f32}
    large:
      sorted_sequence: {values: [2000000000, 2000000001, 2000000002], dtype: i64}
      values: {values: [2000000001, 2000000002], dtype: i32}
    zero-d: {values: []}
    empty: {values: [0, 2], formats: [pir]}
