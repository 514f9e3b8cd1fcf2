version: 2
op: pool3d
summary: The maximum or the average of each window of a volume.
extends: pooling
limits:
  - In a window with NaN, Paddle's maximum forgets what came before it. Here NaN is passed over.

attrs:
  strides: {type: ints, default: [1, 1, 1]}
  paddings: {type: ints, default: [0, 0, 0]}
  data_format: {type: str, default: NCDHW}
  pooling_type: {type: str, only: [max, avg]}

flags:
  coarse: Paddle places adaptive windows in f32, so on a long axis some are one element off.

names:
  - {format: pir, since: '3.2', operands: [x]}
  - {format: pir, until: '3.2', operands: [x], sets: [coarse]}
  - {format: legacy, until: '3.2', sets: [coarse]}
  - {format: legacy, since: '3.2'}

rules:
  adaptive_maximum:
    when: adaptive and pooling_type == 'max'
    refuse: Paddle's own kernels disagree on the windows of an adaptive maximum without indices
  general:
    out: >-
      pool(x, pooling_type, kernel_size, strides, paddings, padding_algorithm, ceil_mode,
      exclusive, global_pooling, adaptive and ('coarse' if coarse else 'exact'), data_format)

tests:
  call: |
    options = dict(exclusive=exclusive) if pooling_type == 'avg' else {}
    function = F.avg_pool3d if pooling_type == 'avg' else F.max_pool3d
    function(x, window, strides, paddings, ceil_mode=ceil_mode, data_format=data_format, **options)
  vary:
    x: [[2, 4, 5, 7, 6]]
    window: [[3, 2, 2], [2, 3, 4]]
    strides: [[1, 1, 1], [2, 3, 2]]
    paddings: [[0, 0, 0], [1, 0, 1], [1, 0, 0, 1, 1, 1], SAME]
    data_format: [NCDHW, NDHWC]
  examples:
    empty-window:
      {pooling_type: avg, exclusive: true, ceil_mode: true, x: [1, 2, 5, 4, 3], window: [2, 1, 2],
       strides: [2, 2, 1], paddings: [1, 0, 0]}
    adaptive:
      call: F.adaptive_avg_pool3d(x, size)
      vary: {size: [[1, 1, 1], [5, 1, 2], [2, 3, 4]]}
    adaptive-maximum:
      call: legacy_op('pool3d', 'Out', X=x, ksize=[2, 3, 1], adaptive=True, pooling_type='max')
      formats: [legacy]
      refused: kernels disagree
    adaptive-in-3-1:
      release: '3.1'
      attrs:
        {kernel_size: [1, 1, 2], strides: [1, 1, 1], paddings: [0, 0, 0], adaptive: true, pooling_type: avg}
      x: {values: [[[[[1, 4, 2]]]]]}
      expect: {out: [[[[[2.5, 3]]]]]}
    adaptive-in-a-legacy-file-of-3-3:
      release: '3.3'
      op: legacy pool3d
      attrs:
        {ksize: [1, 1, 2], strides: [1, 1, 1], paddings: [0, 0, 0], adaptive: true, pooling_type: avg}
      x: {values: [[[[[1, 4, 2]]]]]}
      expect: {out: [[[[[2.5, 3]]]]]}
