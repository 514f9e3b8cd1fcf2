version: 2
op: index_sample
summary: From each row of a matrix, the elements that the same row of an index names.
targets: [GatherElements-6]
partwise: true

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
  index: {dtypes: [i64, i32]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Index, out: Out}

rules:
  general:
    out: GatherElements(x, index, axis=1)

tests:
  call: paddle.index_sample(x, index)
  dtypes: [f32, f64, i32, i64]
  draw: {index: [0, 3]}
  vary: {x: [[3, 4]], index: [[3, 1], {shape: [3, 6], dtype: i32}]}
