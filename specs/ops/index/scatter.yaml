version: 2
op: scatter
summary: Replaces the rows that an index names, by the last update of each or by their sum.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
  index: {dtypes: [i64, i32]}
  updates: {dtypes: [f32, f64, i32, i64, f16]}
attrs:
  overwrite: {type: bool, default: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Ids, updates: Updates, out: Out}

rules:
  general:
    let:
      rows: Reshape(index, [-1])
      slices: >-
        cropped_like(updates, rows, [0]) if index.rank
        else Reshape(updates, [1] + x.shape[1:])
    out: scattered_slices(x, rows, slices, 0, 'none' if overwrite else 'sum', False)

tests:
  call: paddle.scatter(x, index, updates, overwrite)
  dtypes: [f32, f64, i32, i64]
  draw: {index: [0, 2]}
  vary:
    x: [[4, 3]]
    index: [[5], {shape: [5], dtype: i32}]
    updates: [[5, 3]]
  examples:
    column: {index: [5, 1], dynamic: {index: [0]}}
    vector: {x: [4], updates: [5], overwrite: false}
    zero-d-index: {index: [], updates: [3]}
    negative: {draw: {index: [-4, 3]}, formats: [pir]}
    surplus-updates: {index: [2], formats: [pir]}
    empty: {index: [0], updates: [0, 3], formats: [pir]}
