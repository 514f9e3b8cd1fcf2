version: 2
op: depthwise_conv2d_transpose
summary: Spreads each pixel over a window of a larger image, each channel by itself.
extends: transposed_convolution

rules:
  general:
    out: to_layout(biased, data_format)

tests:
  call: >-
    F.conv2d_transpose(x, filter, stride=[2, 3], padding=paddings, output_padding=output_padding,
    dilation=dilations, groups=4, data_format=data_format)
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 4, 5, 4]]
    filter: [[4, 1, 3, 2]]
    paddings: [[1, 0], [0, 1, 2, 1], SAME]
    output_padding: [0, [1, 2]]
    dilations: [[1, 1], [1, 2]]
    data_format: [NCHW, NHWC]
  examples:
    fused-bias:
      release: '2.6'
      attrs: {groups: 2}
      x: {values: [[[[1, 2]], [[5, 6]]]], dtype: f32}
      filter: {values: [[[[3]]], [[[4]]]], dtype: f32}
      bias: {values: [10, 20], dtype: f32}
      dynamic: {x: [0], bias: []}
      expect: {out: [[[[13, 16]], [[40, 44]]]]}
