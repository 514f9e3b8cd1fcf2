version: 2
rewrite: weighted_bins
summary: >-
  Detectors weigh the bins of a box's sides by a 1x1 convolution of a transposed softmax. That is a
  product before the Transpose, which then has less to move.
targets: [Convolution-1, MatMul-1, Reshape-1, Softmax-8, Transpose-1]

match: >-
  Convolution(Softmax(Transpose(x, order), axis=1), filter, strides=[1, 1], dilations=_,
  pads_begin=[0, 0], pads_end=[0, 0], auto_pad='explicit')
when:
  - numbers(order)[1] == 2
  - filter.shape[2:] == [1, 1]
to: Transpose(MatMul(Reshape(filter, filter.shape[:2]), Softmax(x, axis=-2)), order)
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 4, 4, 4]}
  weights: {w: [2, 4, 1, 1], bias: [2], tall: [1, 4, 2, 1]}
  dynamic: {x: [0, 3]}
  fires:
    bins: F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), w, bias)
    other-order: F.conv2d(F.softmax(x.transpose([0, 2, 1, 3]), 1), w)
  misses:
    other-axis: F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 2), w)
    bins-elsewhere: F.conv2d(F.softmax(x.transpose([0, 1, 3, 2]), 1), w)
    strided: F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), w, stride=2)
    padded: F.conv2d(F.softmax(x.transpose([0, 2, 1, 3]), 1), w, padding=[0, 1, 0, 0])
    tall-filter: F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), tall)
