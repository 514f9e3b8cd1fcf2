version: 2
op: sequence_mask
summary: Adds a last axis that is 1 at the positions below each length.
targets: [ReduceMax-1]

inputs:
  x: {dtypes: [i32, i64, f32, f64]}
  max_len: {type: int, default: -1}
attrs:
  out_dtype: {type: dtype}
outputs:
  y: {dtype: out_dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, max_len: [MaxLenTensor, maxlen], y: Y}

let:
  longest: max(int(ReduceMax(cast(x, i64), range(x.rank))), 0)
  width: select(max_len < 0, longest, max_len)

rules:
  general:
    y: cast(cast(count_up(width, i64), x.dtype) < x[..., None], out_dtype)

tests:
  call: F.sequence_mask(x, max_len, out_dtype)
  draw: {x: [0, 6]}
  fed: {max_len: [one]}
  vary:
    x: [[4], [2, 3]]
    max_len: [null, 1, 4, 8]
    out_dtype: [i64, i32, f32, bool]
  examples:
    all-zero: {x: {values: [0, 0]}}
    negative-fed-width: {max_len: {values: [-1], dtype: i32}, formats: [pir]}    # 2.6 rejects it
    no-lengths: {x: [0], max_len: 4, formats: [pir]}
