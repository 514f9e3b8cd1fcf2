version: 2
op: tril_triu
summary: Zeroes what lies above, or below, a diagonal of the last two axes.
partwise: true

inputs:
  x: {dtypes: any}
attrs:
  diagonal: {type: int, default: 0}
  lower: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, op: tril, defaults: {lower: true}}
  - {format: pir, op: triu}
  - {format: legacy, x: X, out: Out}

let:
  offsets: diagonal_offsets(x.shape[-2], x.shape[-1])
  kept: offsets <= diagonal if lower else offsets >= diagonal

rules:
  general:
    out: select(kept, x, const(0, x.dtype))

tests:
  call: (paddle.tril if lower else paddle.triu)(x, diagonal)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[3, 4], [2, 4, 3], [1, 1]]
    diagonal: [0, 1, -2, 9]
  examples:
    non-finite: {x: [4, 4], draw: {x: special}}
    large: {x: {shape: [3, 4], dtype: i64, draw: large}}
    empty: {x: [0, 3], formats: [pir]}
