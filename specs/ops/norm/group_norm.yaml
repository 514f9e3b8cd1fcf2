version: 2
op: group_norm
summary: Normalizes each group of channels of each sample, then scales and shifts each channel.
targets: [Reshape-1, Transpose-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  scale: {dtypes: [f32, f64, f16, bf16], optional: true}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  epsilon: {type: float, default: 1e-5}
  groups: {type: int, default: -1}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
outputs:
  y: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scale: Scale, bias: Bias, data_format: data_layout, y: Y}

let:
  channels_last: data_format == 'NHWC'
  planes: Transpose(x, [0, x.rank - 1, *range(1, x.rank - 1)]) if channels_last else x
  grouped: Reshape(planes, [0, groups, -1], special_zero=True)
  even: Reshape(standardized(grouped, [2], epsilon), planes.shape)
  result: scale_and_shift(even, scale, bias, channel_vector_shape(x, 1))

rules:
  general:
    y: Transpose(result, [0, *range(2, x.rank), 1]) if channels_last else result

tests:
  call:
    pir: paddle._C_ops.group_norm(x, scale, bias, epsilon, groups, data_format)
    legacy: >-
      legacy_op('group_norm', 'Y Mean Variance', X=x, Scale=scale, Bias=bias, epsilon=epsilon,
      groups=groups, data_layout=data_format)[0]
  dtypes: [f32, f64]
  weights: [scale, bias]
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 6], [2, 6, 5], [2, 6, 4, 6], [1, 6, 2, 3, 6]]
    scale: [[6], null]
    bias: [[6], null]
    groups: [1, 2, 6]
    epsilon: [1e-5, 0.1]
  where: (data_format == 'NCHW' or x[-1] == 6) and (len(x) > 2 or groups < 6)
  examples:
    no-samples: {x: [0, 6, 4, 6], groups: 2, formats: [pir]}
