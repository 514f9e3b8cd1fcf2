version: 2
rewrite: winograd_convolution
summary: >-
  A 3x3 convolution multiplies polynomials, and those are fixed by their values at a few points. In
  tiles of 5x5 results, that takes 2 products for each, in place of 9.
targets: [Convolution-1]

match: >-
  Convolution(x, filter, strides=[1, 1], dilations=gaps, pads_begin=begins, pads_end=ends,
  auto_pad='explicit')
let:
  form: cheapest_form([[n, n * n, n * n] for n in [4, 5, 6, 7]], x, filter, begins, ends, gaps[0])
  forth, of_filter, back: winograd_matrices(form[0])
when:
  - tuned and filter.shape[2] == 3
  - can_be_tiled(x, filter, begins, ends, gaps)
  - form is not None
to: convolved_in_tiles(x, filter, begins, ends, gaps[0], form, [[1, forth]], of_filter, [[1, back]])
gives_up: >-
  Up to 1e-5 of the range of the layer's result, by rounding. An infinity or a NaN makes NaN of each
  tile that reads it. The weights take up to 5.5 times the memory.

tests:
  inputs:
    x: [2, 128, 21, 18]
    small: [1, 256, 8, 8]
    large: [1, 128, 40, 33]
    tiny: [2, 128, 1, 2]
    shallow: [1, 4, 9, 9]
    fed: [128, 128, 3, 3]
  weights:
    w: [128, 128, 3, 3]
    thin: [4, 4, 3, 3]
    oblong: [128, 128, 3, 1]
    point: [4, 128, 1, 1]
    deep: [256, 256, 3, 3]
  dynamic: {x: [0, 2, 3], large: [0, 2, 3], tiny: [0, 2, 3], shallow: [0, 2, 3], fed: []}
  fires:
    padded: {call: 'F.conv2d(x, w, padding=1) / 64', tuned: 320}
    uneven: {call: 'F.conv2d(x, w, padding=[0, 3, 1, 0]) / 64', tuned: 40}
    dilated: {call: 'F.conv2d(x, w, padding=2, dilation=3) / 64', tuned: 64}
    in-bands: {call: 'F.conv2d(large, w, padding=2, dilation=2) / 64', tuned: 128}
    smaller-than-a-tile: {call: 'F.conv2d(tiny, w, padding=1) / 64', tuned: 320}
  misses:
    not-tuned: F.conv2d(x, w, padding=1) / 64
    few-pixels: {call: 'F.conv2d(small, deep, padding=1)', tuned: 320}
    few-pixels-expected: {call: 'F.conv2d(F.max_pool2d(x, 4), w, padding=1)', tuned: 24}
    few-channels: {call: 'F.conv2d(shallow, thin)', tuned: 320}
    strided: {call: 'F.conv2d(x, w, stride=2)', tuned: 320}
    oblong: {call: 'F.conv2d(x, oblong)', tuned: 320}
    one-tap: {call: 'F.conv2d(x, point)', tuned: 320}
    fed-filter: {call: 'F.conv2d(x, fed)', tuned: 320}
