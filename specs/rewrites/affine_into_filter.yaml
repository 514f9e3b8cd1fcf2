version: 2
rewrite: affine_into_filter
summary: >-
  A number that scales an image and one that shifts it, as PP-LCNetV3 has after each activation, go
  into the convolution that reads it without padding.
targets: [Convolution-1, ReduceSum-1, Reshape-1]

match: >-
  Convolution(x * scale + shift, filter, strides=strides, dilations=gaps, pads_begin=[0, 0],
  pads_end=[0, 0], auto_pad='explicit')
let:
  factor, offset: '[numbers(item)[0] for item in [scale, shift]]'
  bias: Reshape(ReduceSum(filter, [1, 2, 3], keep_dims=False) * offset, [1, -1, 1, 1])
when:
  - device == 'CPU' and precision == f32 and x.dtype == f32 and x.rank == 4
  - is_constant(filter) and all([known(item) and item.size == 1 for item in [scale, shift]])
  - 0.001 < abs(factor) < 1000 and abs(offset) < 4      # a large shift may cancel a large mean
to: >-
  Convolution(x, filter * factor, strides=strides, dilations=gaps, pads_begin=[0, 0],
  pads_end=[0, 0], auto_pad='explicit') + bias
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 3, 5, 4]}
  weights: {w: [4, 3, 2, 1], each: [3, 1, 1]}
  fires:
    numbers: {call: 'F.conv2d(0.5 * F.hardswish(x) + 1.5, w, stride=2)', device: CPU, precision: f32}
  misses:
    to-be-saved: F.conv2d(0.5 * x + 1.5, w)
    padded: {call: 'F.conv2d(0.5 * x + 1.5, w, padding=1)', device: CPU, precision: f32}
    by-channel: {call: 'F.conv2d(each * x + 1.5, w)', device: CPU, precision: f32}
    large-shift: {call: 'F.conv2d(0.5 * x - 128, w)', device: CPU, precision: f32}
