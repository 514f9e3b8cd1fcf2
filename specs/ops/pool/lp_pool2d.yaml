version: 2
op: lp_pool2d
summary: The p-th root of the sum of p-th powers in each window. Paddle takes no absolute value.
extends: pooling
formats: [pir]

attrs:
  pooling_type: {type: str, only: [lp]}
  exclusive: {type: bool, ignore: Nothing is averaged.}
  adaptive: {type: bool, only: [false]}
  norm_type: {type: float, default: 0.0}

names:
  - {format: pir, operands: [x]}

rules:
  maximum:
    when: norm_type == INF
    out: >-
      pool(x, 'max', kernel_size, strides, paddings, padding_algorithm, ceil_mode, True,
      global_pooling, False, data_format)
  general:
    let:
      sums: >-
        pool(x ** norm_type, 'sum', kernel_size, strides, paddings, padding_algorithm, ceil_mode,
        True, global_pooling, False, data_format)
    out: sums ** (1 / norm_type)

tests:
  call: F.lp_pool2d(x, norm_type, [3, 2], strides, paddings, ceil_mode, data_format)
  draw: {x: positive}
  vary:
    x: [[2, 5, 7, 6]]
    norm_type: [1.0, 2.0, 2.5, .inf]
    strides: [[1, 1], [2, 3]]
    paddings: [[0, 0], [1, 1], SAME]
    data_format: [NCHW, NHWC]
  examples:
    negative-elements: {vary: {norm_type: [1.0, 2.0, 3.0, 4.0]}, draw: {x: nonzero}}
    # A window of padding alone gives infinity, which the CPU plugin clamps in an f64 output.
    negative-order:
      x: [2, 8, 10, 9]
      dtypes: [f32]
      norm_type: -1.0
      strides: [2, 3]
      paddings: [1, 1]
      ceil_mode: true
      data_format: NHWC
    whole-image:
      call: >-
        paddle._C_ops.lp_pool2d(x, [1, 1], [1, 1], [0, 0], False, True, 'NCHW', 'lp', True, False,
        'EXPLICIT', 3.0)
