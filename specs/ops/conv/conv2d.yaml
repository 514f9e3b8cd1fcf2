version: 2
op: conv2d
summary: Slides filters over an image. Paddle writes a 1-D convolution as this too.
extends: convolution
limits:
  - Along a dynamic axis, a padded image that is smaller than the filter raises an error.

rules:
  general:
    out: to_layout(convolved, data_format)

tests:
  call: F.conv2d(input, filter, None, strides, paddings, dilations, groups, data_format)
  dynamic: {input: [0, 2]}
  vary:
    input: [[2, 4, 7, 4], [1, 4, 8, 4]]
    filter: [[6, 4, 3, 2], [6, 2, 2, 1]]
    strides: [[1, 1], [2, 3], [3, 1]]
    paddings: [[1, 2], [0, 1, 3, 2], SAME, VALID]
    dilations: [[1, 1], [1, 2]]
    groups: [1, 2]
    data_format: [NCHW, NHWC]
  where: filter[1] * groups == 4
  examples:
    same-drops-dilation: {paddings: SAME, strides: [2, 3], dilations: [2, 2]}
    filter-sticks-out:
      input: [1, 4, 2, 5]
      dynamic: {input: [0]}
      strides: [2, 1]
      paddings: VALID
    filter-sticks-out-by-a-stride:
      input: [0, 4, 1, 5]
      dynamic: {input: [3]}
      strides: [2, 1]
      paddings: VALID
      formats: [pir]
      refused: larger than the data
    empty-batch: {input: [0, 4, 7, 4], formats: [pir]}
    filter-sticks-out-of-a-dynamic-axis:
      call: F.conv2d(input[:, :, :rows], filter, stride=2)
      rows: {values: [2], dtype: i32}
      dynamic: {input: [0], rows: []}
      raises: shorter than a window
    empty-image:
      call: F.conv2d(input[:, :, :rows], filter, padding=2)
      rows: {values: [0], dtype: i32}
      dynamic: {input: [0], rows: []}
      raises: its image is empty
    one-d:
      call: F.conv1d(input, filter, stride=2, padding=[1, 2], dilation=2)
      input: [2, 3, 9]
      filter: [4, 3, 3]
    dynamic-channels:
      call:
        pir: paddle._C_ops.conv2d(input, filter, [1, 1], [0, 0], 'EXPLICIT', [1, 1], 1, 'NCHW')
        legacy: F.conv2d(paddle.reshape(input, [0, 4, paddle.shape(input)[2], 4]), filter)
      dynamic: {input: [0, 1, 2, 3]}
    fed-filter:
      call: F.conv2d(input, kernels, None, [2, 1], [0, 1, 3, 2], [1, 2], 2)
      kernels: {shape: [6, 2, 3, 2], dtype: f32}
      dynamic: {input: [0, 2], kernels: [2, 3]}
    fed-filter-sticks-out:
      call: F.conv2d(input, kernels, stride=[2, 1])
      input: [1, 2, 2, 5]
      kernels: {shape: [3, 2, 3, 2], dtype: f32}
      dynamic: {input: [0], kernels: [3]}
