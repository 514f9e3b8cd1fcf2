version: 2
op: conv2d_transpose
summary: Spreads each pixel over a window of a larger image, weighted by filters.
extends: transposed_convolution

rules:
  general:
    out: to_layout(biased, data_format)

tests:
  call: >-
    F.conv2d_transpose(x, filter, stride=strides, padding=paddings, output_padding=output_padding,
    dilation=dilations, groups=groups, data_format=data_format)
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 4, 5, 4], [1, 4, 6, 4]]
    filter: [[4, 3, 3, 2], [4, 2, 1, 4]]
    strides: [[1, 1], [2, 3]]
    paddings: [[1, 0], [0, 1, 2, 1], SAME, VALID]
    output_padding: [0, [1, 2]]
    dilations: [[1, 1], [1, 2]]
    groups: [1, 2]
    data_format: [NCHW, NHWC]
  where: output_padding == 0 or strides != [1, 1]
  examples:
    empty-image:
      call: F.conv2d_transpose(x[:, :, :rows], filter)
      rows: {values: [0], dtype: i32}
      dynamic: {x: [0], rows: []}
      raises: its image is empty
    empty-image-and-result:
      call: F.conv2d_transpose(x[:, :, :rows], filter, padding=[1, 0])
      rows: {values: [0], dtype: i32}
      dynamic: {x: [0], rows: []}
      raises: its image is empty
    same-drops-dilation: {paddings: SAME, strides: [2, 3], dilations: [2, 2]}
    output-size:
      call: F.conv2d_transpose(x, filter, stride=[2, 3], padding=[1, 0], output_size=output_size)
      output_size: [10, 13]
      fed: {output_size: [tensor]}
    one-d:
      call: F.conv1d_transpose(x, filter, stride=3, padding=[1, 2], output_padding=1)
      x: [2, 3, 5]
      filter: [3, 2, 4]
    fed-filter:
      call: >-
        F.conv2d_transpose(x, kernels, stride=[2, 3], padding=[0, 1, 2, 1], output_padding=[0, 2],
        dilation=[2, 1], groups=2)
      kernels: {shape: [4, 3, 3, 2], dtype: f32}
      dynamic: {x: [0, 2], kernels: [2, 3]}
    empty-batch: {x: [0, 4, 5, 4], formats: [pir]}
    fused-bias:
      release: '2.6'
      op: legacy conv2d_transpose
      x: {values: [[[[1, 2]]]], dtype: f32}
      filter: {values: [[[[3]], [[4]]]], dtype: f32}
      bias: {values: [10, 20], dtype: f32}
      dynamic: {x: [0], bias: []}
      expect: {out: [[[[13, 16]], [[24, 28]]]]}
