version: 2
rewrite: enlarged_pixels
summary: >-
  Where pixels were repeated, several taps of a filter meet the same value, so their weights can be
  added up first. As a transposed convolution of the small image, a 3x3 one takes half the time.
targets: [Convolution-1, ConvolutionBackpropData-1, Interpolate-11, MatMul-1, Transpose-1]

match: >-
  Convolution(enlarged, filter, strides=[1, 1], dilations=[1, 1], pads_begin=begins, pads_end=ends,
  auto_pad='explicit')
where:
  enlarged: >-
    Interpolate(x, factors, [2, 3], mode='nearest', shape_calculation_mode='scales',
    nearest_mode='floor', coordinate_transformation_mode='asymmetric', cube_coeff=_,
    pads_begin=[0, 0, 0, 0], pads_end=[0, 0, 0, 0])
let:
  kernel: filter.shape[2:]
  strides: '[int(factor) for factor in numbers(factors)]'
  down, across: '[taps_by_offset(taps, stride) for taps, stride in zip(kernel, strides)]'
  summed: MatMul(MatMul(down, Transpose(filter, [1, 0, 2, 3])), across, transpose_b=True)
  before, after: '[[taps - 1 - pad for taps, pad in zip(kernel, pads)] for pads in [begins, ends]]'
when:
  - repeats_pixels(factors)
  - can_add_taps(filter, begins, ends)
to: >-
  ConvolutionBackpropData(x, summed, strides=strides, dilations=[1, 1], pads_begin=before,
  pads_end=after, auto_pad='explicit')
gives_up: The order of rounding, and how an infinity spreads.

macros:
  taps_by_offset:
    summary: Which taps of a filter meet a repeated pixel, for each result that the pixel reaches.
    params: [taps, factor]
    rules:
      general:
        result: >-
          const([[1 if taps <= offset + tap + 1 < taps + factor else 0 for tap in range(taps)]
          for offset in range(taps + factor - 1)], f32)

tests:
  inputs: {x: [2, 3, 4, 5], tiny: [1, 3, 1, 2], fed: [4, 3, 3, 3]}
  weights: {w: [4, 3, 3, 3], oblong: [17, 3, 2, 3], point: [4, 3, 1, 1]}
  dynamic: {x: [0, 2, 3]}
  fires:
    doubled: F.conv2d(F.interpolate(x, None, 2), w, padding=1)
    one-axis: F.conv2d(F.interpolate(x, None, [3, 1]), w, padding=[0, 1, 2, 0])
    oblong: F.conv2d(F.interpolate(tiny, None, [8, 5]), oblong, padding='SAME')
  misses:
    bilinear: F.conv2d(F.interpolate(x, None, 2, 'bilinear'), w)
    fraction: F.conv2d(F.interpolate(x, None, 1.5), w)
    same-size: F.conv2d(F.interpolate(tiny, [1, 2]), w, padding=1)
    strided: F.conv2d(F.interpolate(x, None, 2), w, stride=[1, 2])
    dilated: F.conv2d(F.interpolate(x, None, 2), w, dilation=[2, 1])
    wide-margin: F.conv2d(F.interpolate(tiny, None, 2), w, padding=[0, 3, 0, 0])
    one-tap: F.conv2d(F.interpolate(x, None, 2), point)
    fed-filter: F.conv2d(F.interpolate(x, None, 2), fed)
