version: 2
op: conv3d_transpose
summary: Spreads each voxel over a window of a larger volume, weighted by filters.
extends: transposed_convolution

attrs:
  strides: {type: ints, default: [1, 1, 1]}
  paddings: {type: ints, default: [0, 0, 0]}
  dilations: {type: ints, default: [1, 1, 1]}

names:
  - {format: pir, operands: [x, filter]}

rules:
  general:
    out: to_layout(biased, data_format)

tests:
  call: >-
    F.conv3d_transpose(x, filter, stride=[2, 1, 3], padding=paddings, dilation=dilations,
    output_padding=output_padding, groups=groups, data_format=data_format)
  dynamic: {x: [0, 2, 3]}
  vary:
    x: [[2, 4, 3, 5, 4]]
    filter: [[4, 3, 3, 2, 2]]
    paddings: [[1, 0, 1], [0, 1, 2, 1, 1, 0], SAME]
    output_padding: [0, [1, 0, 2]]
    dilations: [[1, 1, 1], [1, 2, 1]]
    groups: [1, 2]
    data_format: [NCDHW, NDHWC]
  examples:
    output-size:
      call: F.conv3d_transpose(x, filter, stride=[2, 1, 3], output_size=[8, 6, 13])
    fed-filter:
      call: F.conv3d_transpose(x, kernels, stride=[2, 1, 3], groups=2)
      x: [1, 4, 2, 3, 2]
      kernels: {shape: [4, 3, 2, 1, 2], dtype: f32}
      dynamic: {x: [0, 2], kernels: [2, 4]}
    fused-bias:
      release: '2.6'
      op: legacy conv3d_transpose
      x: {values: [[[[[1, 2]]]]], dtype: f32}
      filter: {values: [[[[[3]]], [[[4]]]]], dtype: f32}
      bias: {values: [10, 20], dtype: f32}
      dynamic: {bias: []}
      expect: {out: [[[[[13, 16]]], [[[24, 28]]]]]}
