version: 2
op: take_along_axis
summary: For each element of an index, the element at that position along an axis.
targets: [GatherElements-6]
partwise: true
limits:
  - An index that is longer than the input on another axis raises an error. Paddle reads past it.

inputs:
  arr: {dtypes: any}
  indices: {dtypes: [i64, i32]}
attrs:
  axis: {type: int}
outputs:
  out: {dtype: arr.dtype}

names:
  - {format: pir}
  - {format: legacy, arr: Input, indices: Index, axis: Axis, out: Result}

rules:
  general:
    let:
      others: '[other for other in range(arr.rank) if other != axis % arr.rank]'
    out: GatherElements(cropped_like(arr, indices, others), indices, axis=axis)

tests:
  call:
    pir: paddle._C_ops.take_along_axis(arr, indices, axis % 3)
    legacy: paddle.take_along_axis(arr, indices, axis, broadcast=False)
  dtypes: {pir: [f32, f64, i32, i64, u8, i16], legacy: [f32, f64, i32, i64, u8]}
  draw: {indices: [0, 2]}
  vary:
    arr: [[3, 4, 5]]
    indices: [[3, 4, 5], [3, 2, 5], {shape: [2, 4, 5], dtype: i32}]
    axis: [0, 1, -1]
  # 2.6 steps through the input with the index's strides, which is wrong where they differ.
  where: >-
    all(indices[i] == arr[i] for i in [1, 2] if i != axis % 3)
    and (axis % 3 == 0 or indices[0] <= arr[0])
  examples:
    smaller: {indices: [2, 3, 4], axis: 1, formats: [pir]}
    negative: {indices: [3, 4, 5], draw: {indices: [-3, 2]}, formats: [pir]}
    longer: {indices: [7, 4, 5], formats: [pir]}
