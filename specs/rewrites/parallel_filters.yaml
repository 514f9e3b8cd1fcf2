version: 2
rewrite: parallel_filters
summary: >-
  The sum of two convolutions of one image is one convolution, with the sum of their filters, if that
  has no more taps. Blocks with 3x3 and 1x1 branches, or kxk, kx1 and 1xk ones, are trained so.
targets: [BatchNormInference-5, Convolution-1]

match: left + right
where:
  left:
    - first
    - first + bias
    - BatchNormInference(first, scale, shift, mean, variance, epsilon=epsilon)
  right:
    - second
    - second + bias2
    - BatchNormInference(second, scale2, shift2, mean2, variance2, epsilon=epsilon2)
  first: >-
    Convolution(x, filter, strides=strides, dilations=[1, 1], pads_begin=begins, pads_end=ends,
    auto_pad='explicit')
  second: >-
    Convolution(x, filter2, strides=strides, dilations=[1, 1], pads_begin=begins2, pads_end=ends2,
    auto_pad='explicit')
let:
  before: '[max(pair) for pair in zip(begins, begins2)]'
  after: '[max(pair) for pair in zip(ends, ends2)]'
  one: branch_as_filter(filter, bias, [scale, shift, mean, variance], epsilon)
  other: branch_as_filter(filter2, bias2, [scale2, shift2, mean2, variance2], epsilon2)
  wide: widened_filter(one[0], begins, ends, before, after)
  wide2: widened_filter(other[0], begins2, ends2, before, after)
  operands: '[filter, filter2, bias, bias2, scale, scale2, shift, shift2, mean, mean2, variance, variance2]'
when:
  - device == 'CPU' and precision == f32 and x.dtype == f32 and x.rank == 4
  - all([item is None or is_constant(item) for item in operands])
  - wide.shape == wide2.shape and wide.size <= filter.size + filter2.size
to: >-
  Convolution(x, wide + wide2, strides=strides, dilations=[1, 1], pads_begin=before, pads_end=after,
  auto_pad='explicit') + (one[1] + other[1])
gives_up: The order of rounding, and how an infinity spreads.

macros:
  branch_as_filter:
    summary: The filter and the bias that do what a convolution does with its bias or its norm.
    params: [filter, bias, norm, epsilon]
    targets: [Reshape-1, Sqrt-1]
    rules:
      plain:
        when: epsilon is None
        result: '[filter, 0 if bias is None else bias]'
      normed:
        let:
          scale, shift, mean, variance: norm
          factor: scale / Sqrt(variance + epsilon)
        result: >-
          [filter * Reshape(factor, [-1, 1, 1, 1]), Reshape(shift - mean * factor, [1, -1, 1, 1])]

  widened_filter:
    summary: The filter that does the same in an image with more padding.
    params: [filter, begins, ends, before, after]
    targets: [Pad-12]
    rules:
      general:
        result: >-
          Pad(filter, [0, 0, before[0] - begins[0], before[1] - begins[1]],
          [0, 0, after[0] - ends[0], after[1] - ends[1]], pad_mode='constant')

tests:
  inputs: {x: [2, 3, 7, 6], y: [2, 3, 7, 6], fed: [4, 3, 1, 1]}
  weights:
    {w: [4, 3, 3, 3], point: [4, 3, 1, 1], tall: [4, 3, 3, 1], flat: [4, 3, 1, 3], b: [4], c: [4]}
  dynamic: {x: [0, 2], y: [0, 2], fed: []}
  fires:
    three-branches:
      call: >-
        F.conv2d(x, w, b, padding=1) + F.conv2d(x, tall, c, padding=[1, 0])
        + F.conv2d(x, flat, padding=[0, 1])
      device: CPU
      precision: f32
    normed-and-strided:
      call: >-
        F.batch_norm(F.conv2d(x, point, stride=2), b, c * c + 1, c, b)
        + F.batch_norm(F.conv2d(x, w, stride=2, padding=1), c, b * b + 1, b, c)
      device: CPU
      precision: f32
  misses:
    to-be-saved: F.conv2d(x, w, padding=1) + F.conv2d(x, point)
    two-images: {call: 'F.conv2d(x, w, padding=1) + F.conv2d(y, point)', device: CPU, precision: f32}
    fed-filter: {call: 'F.conv2d(x, w, padding=1) + F.conv2d(x, fed)', device: CPU, precision: f32}
    cross:
      call: F.conv2d(x, tall, padding=[1, 0]) + F.conv2d(x, flat, padding=[0, 1])
      device: CPU
      precision: f32
