version: 2
op: depthwise_conv2d_bias
summary: Slides filters over each channel of an image by itself, and adds a bias.
extends: convolution
formats: [pir]

inputs:
  bias: {dtypes: [f16, bf16, f32, f64], optional: true}

rules:
  unbiased:
    when: bias is None
    out: to_layout(convolved, data_format)
  biased:
    out: to_layout(convolved + align(bias, input.rank, 1), data_format)

tests:                                  # Paddle has kernels only for GPUs
  examples:
    unbiased:
      release: '3.3'
      attrs: {groups: 2}
      input: {values: [[[[1, 2, 3]], [[4, 5, 6]]]], dtype: f32}
      filter: {values: [[[[1, 10]]], [[[2, -1]]]], dtype: f32}
      expect: {out: [[[[21, 32]], [[3, 4]]]]}
    biased:
      release: '3.3'
      attrs: {groups: 2}
      input: {values: [[[[1, 2, 3]], [[4, 5, 6]]]], dtype: f32}
      filter: {values: [[[[1, 10]]], [[[2, -1]]]], dtype: f32}
      bias: {values: [100, 200], dtype: f32}
      expect: {out: [[[[121, 132]], [[203, 204]]]]}
