version: 2
op: pool2d
summary: The maximum or the average of each window of an image. 1-D pooling is written as this too.
extends: pooling
limits:
  - In a window with NaN, Paddle's maximum forgets what came before it. Here NaN is passed over.

attrs:
  pooling_type: {type: str, only: [max, avg]}

flags:
  coarse: Paddle places adaptive windows in f32, so on a long axis some are one element off.

names:
  - {format: pir, since: '3.2'}
  - {format: pir, until: '3.2', sets: [coarse]}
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
    function = F.avg_pool2d if pooling_type == 'avg' else F.max_pool2d
    function(x, window, strides, paddings, ceil_mode=ceil_mode, data_format=data_format, **options)
  vary:
    x: [[2, 5, 7, 6], [1, 6, 8, 9]]
    window: [[3, 2], [2, 4], [3, 3]]
    strides: [[1, 1], [2, 3], [3, 2]]
    paddings: [[0, 0], [1, 1], [1, 0, 0, 1], SAME]
    data_format: [NCHW, NHWC]
  examples:
    same:
      vary: {pooling_type: [max, avg], exclusive: [true, false]}
      paddings: SAME
      strides: [2, 3]
    same-with-ceil-mode: {paddings: SAME, window: [1, 2], strides: [4, 3], ceil_mode: true}
    inclusive: {pooling_type: avg, exclusive: false, paddings: [1, 1]}
    inclusive-uneven: {pooling_type: avg, exclusive: false, paddings: [1, 2, 0, 1]}
    inclusive-ceil-mode:
      {pooling_type: avg, exclusive: false, ceil_mode: true, paddings: [1, 0], strides: [2, 2],
       x: [1, 2, 6, 5]}
    empty-window:
      vary: {pooling_type: [max, avg], exclusive: [true, false]}
      x: [1, 2, 5, 4]
      window: [2, 1]
      strides: [2, 2]
      paddings: [1, 0]
      ceil_mode: true
    window-sticks-out:
      vary: {pooling_type: [max, avg], exclusive: [true, false]}
      x: [2, 3, 2, 3]
      window: [3, 4]
      strides: [3, 2]
    padding-exceeds-window:
      {vary: {pooling_type: [max, avg]}, x: [1, 2, 3, 2], window: [1, 2], paddings: [2, 3]}
    no-window-fits: {x: [1, 2, 2, 4], dynamic: {x: [0]}, formats: [pir]}
    empty-batch: {x: [0, 2, 5, 4], dynamic: {x: [2]}, formats: [pir]}
    empty-image:
      call: F.max_pool2d(x[:, :, :rows], [3, 1], [2, 1], [1, 0], ceil_mode=True)
      rows: {values: [0], dtype: i32}
      dynamic: {rows: []}
      raises: its image is empty
    empty-image-adaptive:
      call: F.adaptive_avg_pool2d(x[:, :, :rows], size)
      vary: {size: [[3, 2], [1, 1]]}
      rows: {values: [0], dtype: i32}
      dynamic: {rows: []}
      raises: its image is empty
    one-row-of-a-dynamic-axis:
      call: F.max_pool2d(x[:, :, :rows], 2)
      rows: {values: [1], dtype: i32}
      dynamic: {rows: []}
      raises: the model failed
    adaptive:
      call: F.adaptive_avg_pool2d(x, size, data_format)
      x: [2, 6, 6, 8]
      vary: {size: [[1, 1], [3, 2], [4, 3], [7, 1]], data_format: [NCHW, NHWC]}
    adaptive-near-even:
      call: F.adaptive_avg_pool2d(x, size)
      x: [1, 2, 3, 4]
      vary: {size: [[2, 2], [2, 3], [6, 8]]}
    adaptive-long:
      call: F.adaptive_avg_pool1d(x, 1000)
      x: [1, 1, 48001]
      dynamic: {x: [2]}
    adaptive-fed-size:
      call: F.adaptive_avg_pool2d(x, [height, 4])
      height: {values: [3], dtype: i32}
      dynamic: {height: []}
    fed-window:
      call:
        pir: >-
          paddle._C_ops.pool2d(x, window, [2, 1], [1, 0], False, False, 'NCHW', pooling_type,
          False, False, 'EXPLICIT')
      formats: [pir]
      vary: {pooling_type: [max, avg]}
      window: {values: [3, 2], dtype: i64}
      dynamic: {window: []}
    whole-image:
      call:
        pir: >-
          paddle._C_ops.pool2d(x, [2, 3], [1, 1], [1, 1], False, True, data_format, pooling_type,
          True, False, 'EXPLICIT')
        legacy: >-
          legacy_op('pool2d', 'Out', X=x, ksize=[2, 3], paddings=[1, 1], global_pooling=True,
          pooling_type=pooling_type, data_format=data_format)
      vary: {pooling_type: [max, avg], data_format: [NCHW, NHWC]}
    whole-and-adaptive:
      call: >-
        legacy_op('pool2d', 'Out', X=x, ksize=[2, 3], global_pooling=True, adaptive=True,
        pooling_type='avg')
      formats: [legacy]
    adaptive-maximum:
      call: legacy_op('pool2d', 'Out', X=x, ksize=[2, 3], adaptive=True, pooling_type='max')
      formats: [legacy]
      refused: kernels disagree
    adaptive-in-3-1:
      release: '3.1'
      attrs: {strides: [1, 1], paddings: [0, 0], adaptive: true, pooling_type: avg}
      weights: [kernel_size]
      kernel_size: {values: [1, 2], dtype: i64}
      x: {values: [[[[1, 4, 2]]]]}
      expect: {out: [[[[2.5, 3]]]]}
    adaptive-in-a-legacy-file-of-3-3:
      release: '3.3'
      op: legacy pool2d
      attrs:
        {ksize: [1, 2], strides: [1, 1], paddings: [0, 0], adaptive: true, pooling_type: avg}
      x: {values: [[[[1, 4, 2]]]]}
      expect: {out: [[[[2.5, 3]]]]}
