version: 2
op: max_pool2d_with_index
summary: The maximum of each window of an image, and where in its channel that lies.
extends: pooling_with_index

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
  call: F.max_pool2d(x, kernel_size, strides, paddings, return_mask=True, ceil_mode=ceil_mode)
  vary:
    x: [[2, 3, 7, 6], [1, 2, 5, 8]]
    kernel_size: [[3, 2], [2, 4]]
    strides: [[1, 1], [2, 3]]
    paddings: [[0, 0], [1, 0], [1, 1]]
  examples:
    empty-window:
      {x: [1, 2, 5, 4], kernel_size: [2, 2], strides: [2, 2], paddings: [1, 0], ceil_mode: true}
    adaptive:
      call: F.adaptive_max_pool2d(x, size, return_mask=True)
      vary: {size: [[1, 1], [7, 2], [3, 4], [9, 1]]}
    adaptive-long:                      # rising, so that each window's end shows
      call: F.adaptive_max_pool1d((x.abs() + 1).cumsum(-1), 1000, return_mask=True)
      x: [1, 1, 44101]
      dynamic: {x: [2]}
    adaptive-on-one-element:
      {call: "F.adaptive_max_pool1d(x, 2)", x: [2, 3, 1], dynamic: {x: [0, 1]}}
    positions-skip-nan:
      call: F.max_pool2d(x, 2, return_mask=True)[1]
      draw: {x: special}
    whole-image:
      call: >-
        legacy_op('max_pool2d_with_index', dict(Out='float32', Mask='int32'), X=x, ksize=[2, 3],
        paddings=[1, 1], global_pooling=True, adaptive=adaptive)
      formats: [legacy]
      vary: {adaptive: [false, true]}
    adaptive-in-3-1:
      release: '3.1'
      attrs:
        {kernel_size: [1, 2], strides: [1, 1], paddings: [0, 0], adaptive: true}
      x: {values: [[[[1, 4, 2]]]]}
      expect: {out: [[[[4, 4]]]], mask: [[[[1, 1]]]]}
    adaptive-in-a-legacy-file-of-3-3:
      release: '3.3'
      op: legacy max_pool2d_with_index
      attrs:
        {ksize: [1, 2], strides: [1, 1], paddings: [0, 0], adaptive: true}
      x: {values: [[[[1, 4, 2]]]]}
      expect: {out: [[[[4, 4]]]], mask: [[[[1, 1]]]]}
