version: 2
op: prelu
summary: Multiplies the negative values by learned slopes, one in all, per channel or per element.
targets: [PRelu-1, Reshape-1]

inputs:
  x: {dtypes: [f16, f32, f64]}
  alpha: {dtypes: [f16, f32, f64]}
attrs:
  data_format: {type: str, default: NCHW}
  mode: {type: str, default: all, only: [all, channel, element]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, alpha: Alpha, out: Out}

let:
  # PRelu would take a bare vector for axis 1, so the slopes always get the input's rank.
  channel_axis: 1 if data_format == 'NCHW' else x.rank - 1
  layout: >-
    [1, *x.shape[1:]] if mode == 'element'
    else [-1 if mode == 'channel' and axis == channel_axis else 1 for axis in range(x.rank)]

rules:
  scalar:
    when: x.rank == 0
    out: select(x > 0, x, x * Reshape(alpha, []))
  general:
    out: PRelu(x, Reshape(alpha, layout))

tests:
  call: F.prelu(x, alpha, data_format)
  dtypes: [f32, f64]
  dynamic: {x: [0], alpha: []}
  vary:
    x: [[2, 3], [2, 3, 3], [2, 3, 4, 3], [2, 3, 2, 4, 3]]
    alpha: [[1], [3]]
    data_format: [NCHW, NHWC]
  examples:
    zero-d: {alpha: {values: 0.25}, vary: {x: [{values: 0.5}, {values: -0.5}]}}
    stored: {x: [2, 3, 4, 5], alpha: [3], weights: [alpha], dynamic: {x: [0, 2, 3]}}
    stored-last: {x: [2, 3, 4, 3], alpha: [3], data_format: NHWC, weights: [alpha]}
    per-element:
      call:
        pir: paddle._C_ops.prelu(x, alpha, 'NCHW', 'element')
        legacy: legacy_op('prelu', 'Out', X=x, Alpha=alpha, mode='element')
      x: [2, 3, 4]
      alpha: [1, 3, 4]
