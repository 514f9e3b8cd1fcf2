version: 2
op: conv2d_transpose_bias
summary: A transposed convolution with the bias and the activation that were fused into it.
extends: transposed_convolution
formats: [pir]

attrs:
  fuse_activation: {type: str, default: ''}
  fuse_alpha: {type: float, default: 0.0}
  fuse_beta: {type: float, default: 0.0}

names:
  - {format: pir, operands: [x, filter, bias, output_size]}

rules:
  general:
    out: activated(to_layout(biased, data_format), fuse_activation, fuse_alpha, fuse_beta)

tests:
  examples:
    optimized-by-paddle-3:
      release: '3.3'
      x: {values: [[[[1.0, -2.0]]]]}
      filter: {values: [[[[3.0, 1.0]]]]}
      bias: {values: [1.0]}
      attrs: {strides: [1, 2], fuse_activation: relu}
      expect: {out: [[[[4.0, 2.0, 0.0, 0.0]]]]}
