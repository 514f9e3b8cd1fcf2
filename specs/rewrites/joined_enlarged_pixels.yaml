version: 2
rewrite: joined_enlarged_pixels
summary: >-
  A convolution of joined images is the sum of a convolution of each. That pays if at least half of
  the channels were enlarged, since `enlarged_pixels` then takes those.
targets: [Concat-1, Convolution-1, Interpolate-11]

match: >-
  Convolution(Concat(*images, axis=1), filter, strides=[1, 1], dilations=[1, 1], pads_begin=begins,
  pads_end=ends, auto_pad='explicit')
where:
  images:
    - Interpolate(_, factors, [2, 3], ..., mode='nearest', shape_calculation_mode='scales')
    - _
let:
  depths: '[image.shape[1] for image in images]'
  enlarged: '[n for n, by in zip(depths, factors) if by is not None and repeats_pixels(by)]'
  terms: >-
    [Convolution(image, filter[:, sum(depths[:i]):sum(depths[:i + 1])], strides=[1, 1],
    dilations=[1, 1], pads_begin=begins, pads_end=ends, auto_pad='explicit')
    for i, image in enumerate(images)]
when:
  - can_add_taps(filter, begins, ends)
  - sum(enlarged) * 2 >= sum(depths)
to: sum(terms[1:], terms[0])
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 3, 8, 4], half: [2, 3, 4, 2], quarter: [2, 3, 2, 1]}
  weights: {w: [5, 9, 3, 3], point: [5, 6, 1, 1], shallow: [5, 3, 3, 3]}
  dynamic: {x: [0, 2, 3], half: [0, 2, 3], quarter: [0, 2, 3]}
  fires:
    pyramid: |
      levels = [F.interpolate(quarter, None, 4), x, F.interpolate(half, None, 2)]
      F.conv2d(paddle.concat(levels, 1), w, padding=1)
  misses:
    mostly-plain: F.conv2d(paddle.concat([x, x, F.interpolate(half, None, 2)], 1), w)
    all-plain: F.conv2d(paddle.concat([x, x, x], 1), w)
    joined-rows: F.conv2d(paddle.concat([x, F.interpolate(half, None, 2)], 2), shallow)
    one-tap: F.conv2d(paddle.concat([x, F.interpolate(half, None, 2)], 1), point)
