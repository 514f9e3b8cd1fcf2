version: 2
op: temporal_shift
summary: Takes some channels of each frame from the frame before, and some from the frame after.
targets: [Reshape-1, Slice-8, Pad-12, Concat-1]

inputs:
  x: {dtypes: [f16, f32, f64]}
attrs:
  seg_num: {type: int}
  shift_ratio: {type: float, default: 0.25}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  clips: Reshape(x, [-1, seg_num, *x.shape[1:]])
  axis: 2 if data_format == 'NCHW' else 4
  share: const(clips.shape[axis], f32) * shift_ratio
  padded: Pad(clips, [0, 1, 0, 0, 0], [0, 1, 0, 0, 0], pad_mode='constant')
  earlier: Slice(padded, [0, 0], [seg_num, int(share)], [1, 1], [1, axis])
  later: Slice(padded, [2, int(share)], [INT_MAX, int(share * 2)], [1, 1], [1, axis])
  current: Slice(clips, [int(share * 2)], [INT_MAX], [1], [axis])

rules:
  general:
    out: Reshape(Concat(earlier, later, current, axis=axis), x.shape)

tests:
  call: F.temporal_shift(x, seg_num, shift_ratio, data_format=data_format)
  dtypes: [f32, f64]
  vary:
    x: [[6, 10, 2, 7], [6, 3, 2, 4]]
    seg_num: [1, 2, 3]
    shift_ratio: [0.25, 0.35, 0.1]
