version: 2
op: unpool3d
summary: Puts the maxima of a volume back where they came from, among zeros.
extends: unpooling

inputs:
  output_size: {default: [0, 0, 0]}
attrs:
  strides: {type: ints, default: [1, 1, 1]}
  paddings: {type: ints, default: [0, 0, 0]}

names:
  - {format: pir, operands: [x, indices]}

rules:
  general:
    out: unpooled(x, indices, output_size, ksize, strides, paddings)

tests:
  call: F.max_unpool3d(x, indices, [2, 1, 3], output_size=size)
  dtypes: [f32, f64]
  dynamic: {x: [0, 1], indices: [0, 1]}
  vary:
    x: [[2, 3, 2, 3, 2]]
    indices: [{shape: [2, 3, 2, 3, 2], dtype: i32, draw: [0, 71]}]
    size: [null, [5, 3, 7]]
