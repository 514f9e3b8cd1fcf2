version: 2
op: fused_conv2d
summary: A 2-D convolution with the bias, the sum and the activation that were fused into it.
extends: fused_convolution

rules:
  general:
    out: activated(summed, fuse_activation, fuse_alpha, fuse_beta)

tests:
  call: >-
    legacy_op('fused_conv2d', 'Output', Input=input, Filter=filter, Bias=bias,
    ResidualData=residual_param, fuse_residual_connection=residual_param is not None,
    fuse_activation=fuse_activation, groups=4 // filter.shape[1], strides=[1, 1],
    paddings=[1, 1], dilations=[1, 1], data_format='NCHW', is_test=True)
  dynamic: {input: [0], residual_param: [0]}
  vary:
    input: [[2, 4, 6, 5]]
    filter: [[6, 4, 3, 3], [6, 2, 3, 3]]
    bias: [[6], null]
    residual_param: [null, [2, 6, 6, 5]]
    fuse_activation: ['', relu]
  examples:
    optimized-by-paddle-3:
      release: '3.3'
      input: {values: [[[[1.0, -2.0]]]]}
      filter: {values: [[[[3.0]]]]}
      bias: {values: [2.0]}
      attrs: {strides: [1, 1], paddings: [0, 0], dilations: [1, 1], fuse_activation: relu}
      expect: {out: [[[[5.0, 0.0]]]]}
