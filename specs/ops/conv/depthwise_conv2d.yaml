version: 2
op: depthwise_conv2d
summary: Slides filters over each channel of an image by itself.
extends: convolution
limits:
  - Along a dynamic axis, a padded image that is smaller than the filter raises an error.

rules:
  general:
    out: to_layout(convolved, data_format)

tests:
  call: F.conv2d(input, filter, None, strides, paddings, dilations, 4, data_format)
  dynamic: {input: [0, 2]}
  vary:
    input: [[2, 4, 7, 4]]
    filter: [[4, 1, 3, 2], [8, 1, 2, 3]]
    strides: [[1, 1], [2, 3]]
    paddings: [[1, 2], [0, 1, 3, 2], SAME]
    dilations: [[1, 1], [1, 2]]
    data_format: [NCHW, NHWC]
