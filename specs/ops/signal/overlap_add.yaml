version: 2
op: overlap_add
summary: Lays frames a hop apart and adds them up into one signal.
partwise: true
targets: [Transpose-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64, i32, i64]}
attrs:
  hop_length: {type: int}
  axis: {type: int, default: -1, only: [-1, 0]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

macros:
  overlapped:
    summary: Adds up frames that are laid out as [frame, place in the frame, ...].
    params: [frames, hop_length]
    targets: [Reshape-1]
    let:
      count, frame_length: frames.shape[:2]
      rest: frames.shape[2:]
      silence: filled(0, [(count - 1) * hop_length + frame_length, *rest], frames.dtype)
      places: Reshape(frame_positions(count, frame_length, hop_length), [-1])
      samples: Reshape(frames, [count * frame_length, *rest])
    rules:
      general:
        result: scattered_slices(silence, places, samples, 0, 'sum', True)

rules:
  first_axis:
    when: axis == 0
    out: overlapped(x, hop_length)
  last_axis:
    let:
      signal: overlapped(Transpose(x, [x.rank - 1, x.rank - 2, *range(x.rank - 2)]), hop_length)
    out: Transpose(signal, [*range(1, signal.rank), 0])

tests:
  call: paddle.signal.overlap_add(x, hop_length, axis)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[4, 5], [3, 6, 4], [5, 3, 4, 6]]
    hop_length: [1, 2, 3]
  examples:
    large-integers: {x: {shape: [4, 3], dtype: i32, draw: [100000000, 200000000]}, hop_length: 2}
