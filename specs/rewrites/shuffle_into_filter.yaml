version: 2
rewrite: shuffle_into_filter
summary: >-
  A pixel shuffle takes every few channels for each new pixel. With the filters before it in another
  order, it moves whole runs of them, which is quicker where the channels lie last.
targets: [Convolution-1, DepthToSpace-1, Gather-8]

match: DepthToSpace(image, mode='depth_first', block_size=block)
where:
  image: [convolved + bias, convolved]
  convolved: >-
    Convolution(x, filter, strides=strides, dilations=gaps, pads_begin=begins, pads_end=ends,
    auto_pad='explicit')
let:
  count: filter.shape[0]
  order: '[channel for first in range(block * block) for channel in range(first, count, block * block)]'
  reordered: >-
    Convolution(x, Gather(filter, order, 0), strides=strides, dilations=gaps, pads_begin=begins,
    pads_end=ends, auto_pad='explicit')
when:
  - device == 'CPU' and x.rank == 4 and count > block * block
  - is_constant(filter)
  - bias is None or (is_constant(bias) and bias.shape in [[1, count, 1, 1], [count, 1, 1]])
to: >-
  DepthToSpace(reordered if bias is None else reordered + Gather(bias, order, -3),
  mode='blocks_first', block_size=block)
gives_up: Nothing.

tests:
  inputs: {x: [2, 3, 4, 5], fed: [18, 3, 3, 3]}
  weights: {w: [18, 3, 3, 3], b: [18], columns: [3]}
  dynamic: {x: [0, 2], fed: []}
  fires:
    biased: {call: 'F.pixel_shuffle(F.conv2d(x, w, b, padding=1), 3)', device: CPU}
    unbiased: {call: 'F.pixel_shuffle(F.conv2d(x, w, stride=2), 3)', device: CPU}
  misses:
    to-be-saved: F.pixel_shuffle(F.conv2d(x, w), 3)
    fed-filter: {call: 'F.pixel_shuffle(F.conv2d(x, fed), 3)', device: CPU}
    bias-for-columns: {call: 'F.pixel_shuffle(F.conv2d(x, w) + columns, 3)', device: CPU}
