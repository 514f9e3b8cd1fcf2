version: 2
op: unpool
summary: Puts the maxima of an image back where they came from, among zeros.
extends: unpooling

attrs:
  unpooling_type: {type: str, default: max, ignore: There is only one kind.}

names:
  - {format: pir, paddings: padding}

rules:
  general:
    out: unpooled(x, indices, output_size, ksize, strides, paddings)

tests:
  call: F.max_unpool2d(x, indices, [2, 3], output_size=output_size)
  dtypes: [f32, f64]
  dynamic: {x: [0, 1], indices: [0, 1]}
  vary:
    x: [[2, 3, 2, 3]]
    indices: [{shape: [2, 3, 2, 3], dtype: i32, draw: [0, 11]}]     # with duplicates
    output_size: [[4, 9], [5, 10]]
  fed: {output_size: []}
  examples:
    fed-size:
      call: F.max_unpool2d(x, indices, [2, 3], output_size=[height, 9])
      height: {values: [5], dtype: i32}
      dynamic: {x: [0, 1], indices: [0, 1], height: []}
    no-output-size:
      release: '2.1'
      op: legacy unpool
      attrs: {ksize: [2, 3], strides: [1, 3], paddings: [0, 1], unpooling_type: max}
      x: {values: [[[[5, 6]]]], dtype: f32}
      indices: {values: [[[[5, 2]]]], dtype: i32}
      expect: {out: [[[[0, 0, 6, 0], [0, 5, 0, 0]]]]}
