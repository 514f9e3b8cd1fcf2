version: 2
op: frame
summary: Cuts the first or last axis into frames, which may overlap.
partwise: true
targets: [Gather-8, Transpose-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64, i32, i64]}
attrs:
  frame_length: {type: int}
  hop_length: {type: int}
  axis: {type: int, default: -1, only: [-1, 0]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  count: (x.shape[axis] - frame_length + hop_length) // hop_length
  frames: Gather(x, frame_positions(count, frame_length, hop_length), axis)

rules:
  first_axis:
    when: axis == 0
    out: frames
  # A short-time transform swaps these two axes back, and the plugin then drops both swaps.
  last_axis:
    out: Transpose(frames, [*range(x.rank - 1), x.rank, x.rank - 1])

tests:
  call: paddle.signal.frame(x, frame_length, hop_length, axis)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[11], [5, 9], [8, 2, 7]]
    frame_length: [1, 4, 5]
    hop_length: [1, 3, 6]
