version: 2
op: shuffle_channel
summary: Interleaves groups of channels. This is the older form of channel_shuffle.
targets: [ShuffleChannels-1]

inputs:
  x: {dtypes: [f16, f32, f64]}
attrs:
  group: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: ShuffleChannels(x, axis=1, group=group)

tests:
  call:
    pir: paddle._C_ops.shuffle_channel(x, group)
    legacy: legacy_op('shuffle_channel', 'Out', X=x, group=group)
  dtypes: [f32]                         # Paddle's f64 kernel copies only half of each channel
  vary:
    x: [[2, 6, 2, 3]]
    group: [2, 3]
  where: x[1] % group == 0              # otherwise Paddle leaves channels unwritten
