version: 2
op: max_pool3d_with_index
summary: The maximum of each window of a volume, and where in its channel that lies.
extends: pooling_with_index

attrs:
  strides: {type: ints, default: [1, 1, 1]}
  paddings: {type: ints, default: [0, 0, 0]}

flags:
  coarse: Paddle places adaptive windows in f32, so on a long axis some are one element off.

names:
  - {format: pir, since: '3.2'}
  - {format: pir, until: '3.2', sets: [coarse]}
  - {format: legacy, until: '3.2', sets: [coarse]}
  - {format: legacy, since: '3.2'}

rules:
  general:
    let:
      maxima, places: >-
        pool_with_index(x, kernel_size, strides, paddings, ceil_mode, global_pooling,
        adaptive and ('coarse' if coarse else 'exact'))
    out: maxima
    mask: places

tests:
  call: F.max_pool3d(x, kernel_size, strides, paddings, return_mask=True, ceil_mode=ceil_mode)
  vary:
    x: [[2, 2, 4, 7, 6]]
    kernel_size: [[2, 3, 2], [3, 2, 4]]
    strides: [[1, 1, 1], [2, 3, 2]]
    paddings: [[0, 0, 0], [1, 0, 1]]
  examples:
    adaptive:
      call: F.adaptive_max_pool3d(x, size, return_mask=True)
      vary: {size: [[1, 1, 1], [3, 2, 4]]}
    adaptive-in-3-1:
      release: '3.1'
      attrs:
        {kernel_size: [1, 1, 2], strides: [1, 1, 1], paddings: [0, 0, 0], adaptive: true}
      x: {values: [[[[[1, 4, 2]]]]]}
      expect: {out: [[[[[4, 4]]]]], mask: [[[[[1, 1]]]]]}
    adaptive-in-a-legacy-file-of-3-3:
      release: '3.3'
      op: legacy max_pool3d_with_index
      attrs:
        {ksize: [1, 1, 2], strides: [1, 1, 1], paddings: [0, 0, 0], adaptive: true}
      x: {values: [[[[[1, 4, 2]]]]]}
      expect: {out: [[[[[4, 4]]]]], mask: [[[[[1, 1]]]]]}
