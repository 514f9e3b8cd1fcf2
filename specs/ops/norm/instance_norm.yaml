version: 2
op: instance_norm
summary: Normalizes each channel of each sample over its positions.

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  scale: {dtypes: [f32, f64, f16, bf16], optional: true}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  epsilon: {type: float, default: 1e-5}
outputs:
  y: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scale: Scale, bias: Bias, y: Y}

let:
  per_channel: channel_vector_shape(x, 1)

rules:
  one_position:                         # which is its own mean
    when: x.rank == 2
    y: scale_and_shift(x * 0, scale, bias, per_channel)
  general:
    y: scale_and_shift(standardized(x, range(2, x.rank), epsilon), scale, bias, per_channel)

tests:
  call: F.instance_norm(x, weight=scale, bias=bias, eps=epsilon)
  dtypes: [f32, f64]
  dynamic: {x: [0, 2, 3, 4]}
  weights: [scale, bias]
  vary:
    x: [[2, 3], [2, 3, 5], [2, 3, 4, 5], [1, 3, 2, 4, 5]]
    scale: [[3], null]
    bias: [[3], null]
    epsilon: [1e-5, 1e-3]
  where: (scale is None) == (bias is None)
  examples:
    small-variance: {x: [2, 3, 5], epsilon: 1e-3, draw: {x: [-0.02, 0.02]}}
