version: 2
op: index_select
summary: The slices along an axis that a vector of indices names.
targets: [Gather-8, Reshape-1]
partwise: true

inputs:
  x: {dtypes: any}
  index: {dtypes: [i64, i32]}
attrs:
  axis: {type: int, default: 0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Index, axis: dim, out: Out}

rules:
  general:
    out: Gather(x, Reshape(index, [-1]), axis)

tests:
  call: paddle.index_select(x, index, axis)
  dtypes: {pir: [f32, f64, i32, i64, bool], legacy: [f32, f64, i32, i64]}
  draw: {index: [0, 2]}
  vary:
    x: [[3, 4], [3, 4, 5]]
    index: [[5], {shape: [2], dtype: i32}]
    axis: [0, 1, -1]
  examples:
    column: {index: [4, 1], dynamic: {index: [0]}}
    negative: {index: {values: [-1, 0, -3], dtype: i64}, formats: [pir]}
    empty: {index: [0], formats: [pir]}
