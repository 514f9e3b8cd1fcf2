version: 2
op: affine_channel
summary: Scales and shifts each channel, as a frozen batch normalization does.

inputs:
  x: {dtypes: [f32, f64]}
  scale: {dtypes: [f32, f64]}
  bias: {dtypes: [f32, f64]}
attrs:
  data_layout: {type: str, default: AnyLayout, only: [NCHW, NHWC, AnyLayout]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scale: Scale, bias: Bias, out: Out}

let:
  channel_axis: 1 if data_layout == 'NCHW' else x.rank - 1

rules:
  general:
    out: scale_and_shift(x, scale, bias, channel_vector_shape(x, channel_axis))

tests:
  call:
    pir: paddle._C_ops.affine_channel(x, scale, bias, data_layout)
    legacy: legacy_op('affine_channel', 'Out', X=x, Scale=scale, Bias=bias, data_layout=data_layout)
  weights: [scale, bias]
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 3], [2, 3, 4, 3]]
    scale: [[3]]
    bias: [[3]]
