version: 2
op: index_add
summary: Adds slices to those along an axis that a vector of indices names.

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
  index: {dtypes: [i64, i32]}
  add_value: {dtypes: [f32, f64, i32, i64, f16]}
attrs:
  axis: {type: int, default: 0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Index, add_value: AddValue, out: Out}

rules:
  general:
    out: scattered_slices(x, index, add_value, axis, 'sum', True)

tests:
  call: paddle.index_add(x, index, axis, add_value)
  draw: {index: [0, 2]}
  vary:
    x: [[3, 4]]
    index: [[5], {shape: [5], dtype: i32}]
    add_value: [[5, 4], [3, 5]]
    axis: [0, 1, -1]
  where: add_value[axis] == 5
  examples:
    negative: {draw: {index: [-3, 2]}, formats: [pir]}
    vector: {x: [3], add_value: [5]}
    empty: {index: [0], add_value: [0, 4], formats: [pir]}
