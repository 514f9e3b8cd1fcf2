version: 2
op: batch_norm
summary: Normalizes each channel by its stored statistics, or by those of the batch.
targets: [BatchNormInference-5, ReduceMean-1, Sqrt-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  mean: {dtypes: [f32, f64, f16, bf16]}
  variance: {dtypes: [f32, f64, f16, bf16]}
  scale: {dtypes: [f32, f64, f16, bf16], optional: true}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  is_test: {type: bool, default: false}
  momentum: {type: float, default: 0.9, ignore: The stored statistics are never updated.}
  epsilon: {type: float, default: 1e-5}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
  use_global_stats: {type: bool, default: false}
  trainable_statistics: {type: bool, default: false}
  fuse_with_relu: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: batch_norm_}
  - {format: pir, op: sync_batch_norm_}
  - format: legacy
    x: X
    mean: Mean
    variance: Variance
    scale: Scale
    bias: Bias
    momentum: [MomentumTensor, momentum]
    data_format: data_layout
    out: Y
  - format: legacy
    op: sync_batch_norm
    unregistered: Only builds for GPUs have it.
    x: X
    mean: Mean
    variance: Variance
    scale: Scale
    bias: Bias
    momentum: [MomentumTensor, momentum]
    data_format: data_layout
    out: Y

macros:
  rectified:
    summary: Applies the ReLU that Paddle's optimizer may have fused into the operator.
    params: [x, is_fused]
    targets: [Relu-1]
    rules:
      general:
        result: Relu(x) if is_fused else x

let:
  stored: use_global_stats or (is_test and not trainable_statistics)
  channel_axis: 1 if data_format == 'NCHW' else x.rank - 1
  per_channel: channel_vector_shape(x, channel_axis)

rules:
  channels_first:
    when: >-
      stored and channel_axis == 1 and scale is not None and bias is not None
      and x.dtype == mean.dtype
    out: >-
      rectified(BatchNormInference(x, scale, bias, mean, variance, epsilon=epsilon), fuse_with_relu)
  stored_statistics:
    when: stored
    let:
      factor: (1 if scale is None else scale) / Sqrt(variance + epsilon)
      offset: (0 if bias is None else bias) - mean * factor
    out: rectified(scale_and_shift(x, factor, offset, per_channel), fuse_with_relu)
  batch_statistics:
    let:
      axes: '[axis for axis in range(x.rank) if axis != channel_axis]'
      wide: cast(x, mean.dtype)
      centred: wide - ReduceMean(wide, axes, keep_dims=True)
      batch_variance: ReduceMean(centred * centred, axes, keep_dims=False)
      factor: (1 if scale is None else scale) / Sqrt(batch_variance + epsilon)
    out: >-
      rectified(cast(scale_and_shift(centred, factor, bias, per_channel), x.dtype), fuse_with_relu)

tests:
  call:
    pir: >-
      paddle._C_ops.batch_norm_(x, mean, variance, scale, bias, True, 0.7, epsilon, data_format,
      use_global_stats, trainable_statistics)[0]
    legacy: |
      y, *saved = [x.block.create_var(dtype=x.dtype) for _ in range(3)]
      x.block.append_op(
          type='batch_norm',
          inputs=dict(X=x, Mean=mean, Variance=variance, Scale=scale, Bias=bias),
          outputs=dict(Y=y, MeanOut=mean, VarianceOut=variance, SavedMean=saved[0],
                       SavedVariance=saved[1]),
          attrs=dict(epsilon=epsilon, data_layout=data_format, use_global_stats=use_global_stats,
                     trainable_statistics=trainable_statistics))
      y
  dtypes: [f32, f64]
  draw: {variance: [0.01, 2]}
  dynamic: {x: [0, 2]}
  weights: [mean, variance, scale, bias]
  vary:
    x: [[5, 3], [2, 3, 4, 3], [2, 3, 2, 4, 3]]
    mean: [[3]]
    variance: [[3]]
    scale: [[3]]
    bias: [[3]]
    epsilon: [1e-5, 1e-3]
  where: use_global_stats or not trainable_statistics     # 2.6 fails to run the rest once saved
  examples:
    common: {x: [2, 3, 4, 5], epsilon: 1e-3, data_format: NCHW, trainable_statistics: false}
    sequence-channels-last:
      {x: [2, 4, 3], dynamic: {x: [0, 1]}, data_format: NHWC, trainable_statistics: false}
    no-scale-or-bias: {vary: {scale: [null, [3]], bias: [null, [3]]}, formats: [pir]}
    second-use:
      call: |
        layer = paddle.nn.BatchNorm1D(3, epsilon=1e-3)
        layer.eval()
        layer(layer(x))
    # Exporting sets `is_test`, so these stand for programs that were saved some other way.
    training:
      release: '3.0'
      op: batch_norm
      attrs: {is_test: false, epsilon: 3.0}
      x: {values: [[1, 8], [3, 8]], dtype: f32}
      mean: {values: [6, 0], dtype: f32}
      variance: {values: [5, 4], dtype: f32}
      expect: {out: [[-0.5, 0], [0.5, 0]]}
    training-on-sequences:
      release: '3.0'
      op: batch_norm
      attrs: {is_test: false, epsilon: 3.0}
      x: {values: [[[1, 3], [9, 7]]], dtype: f32}
      mean: {values: [6, 0], dtype: f32}
      variance: {values: [5, 4], dtype: f32}
      scale: {values: [2, 6], dtype: f32}
      expect: {out: [[[-1, 1], [3, -3]]]}
    trainable-statistics:
      release: '2.4'
      op: batch_norm
      attrs: {is_test: true, trainable_statistics: true, epsilon: 5.0, data_layout: NHWC}
      x: {values: [[[1, 2], [5, 2]], [[5, 6], [1, 6]]], dtype: f32}
      mean: {values: [6, 0], dtype: f32}
      variance: {values: [5, 4], dtype: f32}
      scale: {values: [3, 6], dtype: f32}
      bias: {values: [0, 1], dtype: f32}
      expect: {out: [[[-2, -3], [2, -3]], [[2, 5], [-2, 5]]]}
    global-statistics:
      release: '2.4'
      op: batch_norm
      attrs: {is_test: false, use_global_stats: true, epsilon: 1.0}
      x: {values: [[1, 8]], dtype: f32}
      mean: {values: [6, 2], dtype: f32}
      variance: {values: [3, 8], dtype: f32}
      expect: {out: [[-2.5, 2]]}
    synchronized:                       # Paddle has a kernel only for GPUs
      release: '3.0'
      op: sync_batch_norm_
      attrs: {is_test: true, epsilon: 1.0}
      x: {values: [[1, 8]], dtype: f32}
      mean: {values: [6, 2], dtype: f32}
      variance: {values: [3, 8], dtype: f32}
      expect: {out: [[-2.5, 2]]}
    half-precision:
      release: '3.0'
      op: batch_norm
      attrs: {is_test: true, epsilon: 1.0}
      x: {values: [[1, 8]], dtype: f16}
      mean: {values: [6, 2], dtype: f32}
      variance: {values: [3, 8], dtype: f32}
      scale: {values: [2, 3], dtype: f32}
      bias: {values: [0, 1], dtype: f32}
      expect: {out: [[-5, 7]]}
    synchronized-legacy:
      release: '2.3'
      op: sync_batch_norm
      attrs: {is_test: true, epsilon: 1.0}
      x: {values: [[1, 8]], dtype: f32}
      mean: {values: [6, 2], dtype: f32}
      variance: {values: [3, 8], dtype: f32}
      expect: {out: [[-2.5, 2]]}
