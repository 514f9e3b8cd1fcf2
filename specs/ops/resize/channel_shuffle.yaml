version: 2
op: channel_shuffle
summary: Interleaves groups of channels.
targets: [ShuffleChannels-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  groups: {type: int}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: ShuffleChannels(x, axis=1 if data_format == 'NCHW' else 3, group=groups)

tests:
  call: F.channel_shuffle(x, groups, data_format)
  dtypes: [f32, f64]
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 6, 2, 12]]
    groups: [1, 2, 3]
