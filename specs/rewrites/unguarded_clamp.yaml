version: 2
rewrite: unguarded_clamp
summary: >-
  The CPU plugin cannot fuse the guard that keeps a NaN through Clamp or HSigmoid into a
  convolution, and MobileNetV2 would take 70% longer with it.
targets: [BatchNormInference-5, Clamp-1, Convolution-1, GroupConvolution-1, HSigmoid-5, Select-1]

match: Select(x != x, x, limited)
where:
  limited: [Clamp(...), HSigmoid(x)]
  x: [layer, layer * _ + _]             # as in a hard sigmoid
  layer: [biased, 'BatchNormInference(biased, ...)']
  biased: [convolved, convolved + _]
  convolved: [Convolution(...), GroupConvolution(...)]
to: limited
gives_up: Straight after a convolution, or a scale and shift of one, NaN becomes the lower bound.

tests:
  inputs: {x: [2, 4, 3, 3]}
  weights: {w: [2, 4, 1, 1], grouped: [2, 2, 1, 1], bias: [2], spread: {shape: [2], draw: positive}}
  fires:
    relu6: F.relu6(F.conv2d(x, w))
    hardsigmoid: F.hardsigmoid(F.conv2d(x, grouped, bias, groups=2))
    batch-norm: F.relu6(F.batch_norm(F.conv2d(x, w, bias), bias, spread, spread, bias))
  misses:
    input: F.relu6(x)
    sum: F.relu6(x + 1 + x)
    exponential: paddle.exp(F.conv2d(x, w))
    read-twice: |
      image = F.conv2d(x, w)
      [F.relu6(image), image]
