version: 2
rewrite: fourier_convolution
summary: >-
  A convolution multiplies the Fourier transforms of image and filter. In tiles of 12x12 results, a
  9x9 one then takes about 4 products for each, in place of 81.
targets: [Convolution-1]

match: >-
  Convolution(x, filter, strides=[1, 1], dilations=gaps, pads_begin=begins, pads_end=ends,
  auto_pad='explicit')
let:
  taps: filter.shape[2]
  windows: '[n for n in range(8, 25, 4) if n > taps]'
  form: cheapest_form([[n, 3 * n, 2 * n] for n in windows], x, filter, begins, ends, gaps[0])
  forth, of_filter, back: 'once([form[0], taps], lambda: fourier_matrices(form[0], taps))'
when:
  - tuned and 3 < taps < 20
  - can_be_tiled(x, filter, begins, ends, gaps)
  - form is not None
to: convolved_in_tiles(x, filter, begins, ends, gaps[0], form, forth, of_filter, back)
gives_up: >-
  Up to 1e-5 of the range of the layer's result, by rounding. An infinity or a NaN makes NaN of each
  tile that reads it. The weights take several times the memory: 7.4 times, in the tiles above.

macros:
  # Down a tile, the frequencies lie halfway between the usual ones, so that they pair up as conjugates
  # and half of them suffice. A complex product is three real ones, of the factors' shadows on three
  # directions a third of a turn apart. So every entry is a cosine, and angles count 12 * n to a turn.
  fourier_matrices:
    summary: The steps that transform a tile of n x n pixels, the matrix for the filter, and the steps back.
    params: [n, taps]
    targets: [Reshape-1]
    let:
      tile: n - taps + 1
      down: '[[(12 * u + 6) * t for t in range(n)] for u in range(n // 2)]'
      parts: '[[angle + 3 * n * part for angle in row] for row in down for part in [0, 1]]'
      shadows: '[[12 * v, 4 * n * s] for v in range(n) for s in range(3)]'
      forth_across: >-
        [[step * t + turn - 3 * n * part for part in [0, 1] for t in range(n)] for step, turn in shadows]
      forth: '[[1, cosines(const(parts, f32), n)], [n // 2, cosines(const(forth_across, f32), n)]]'
      taps_down: Reshape(const([row[:taps] for row in down], f32), [-1, 1, taps, 1])
      taps_across: >-
        Reshape(const([[step * t - turn for t in range(taps)] for step, turn in shadows], f32),
        [-1, 1, taps])
      of_filter: Reshape(cosines(taps_down + taps_across, n) * (8 / (3 * n * n)), [-1, taps * taps])
      back_across: >-
        [[step * t + 2 * turn - 3 * n * part for step, turn in shadows] for part in [0, 1] for t in range(tile)]
      back_down: '[[row[t] for row in parts] for t in range(tile)]'
      back: '[[n // 2, cosines(const(back_across, f32), n)], [1, cosines(const(back_down, f32), n)]]'
    rules:
      general:
        result: '[forth, of_filter, back]'

  cosines:
    summary: Of whole angles, which are first brought within half a turn, where f32 is finest.
    params: [angles, n]
    targets: [Cos-1]
    rules:
      general:
        result: Cos(((angles + 6 * n) % (12 * n) - 6 * n) * (PI / (6 * n)))

tests:
  inputs: {x: [2, 32, 27, 14], tiny: [1, 32, 2, 1], shallow: [1, 2, 9, 9], fed: [48, 32, 9, 9]}
  weights: {w: [48, 32, 9, 9], even: [96, 32, 6, 6], thin: [2, 2, 5, 5], small: [32, 32, 3, 3]}
  dynamic: {x: [0, 2, 3], tiny: [0, 2, 3], shallow: [0, 2, 3], fed: []}
  fires:
    padded: {call: 'F.conv2d(x, w, padding=4) / 64', tuned: 320}
    even-filter: {call: 'F.conv2d(x, even, padding=[0, 3, 1, 0]) / 64', tuned: 48}
    dilated: {call: 'F.conv2d(x, w, padding=8, dilation=2) / 64', tuned: 64}
    smaller-than-a-tile: {call: 'F.conv2d(tiny, w, padding=4) / 64', tuned: 320}
  misses:
    not-tuned: F.conv2d(x, w) / 64
    few-taps: {call: 'F.conv2d(x, small)', tuned: 320}
    few-channels: {call: 'F.conv2d(shallow, thin)', tuned: 320}
    fed-filter: {call: 'F.conv2d(x, fed)', tuned: 320}
