version: 2
op: flatten
summary: Merges a run of axes into one.
partwise: true
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
attrs:
  start_axis: {type: int, default: 1}
  stop_axis: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: flatten_contiguous_range, x: X, out: Out}

let:
  start: start_axis % x.rank
  end: stop_axis % x.rank + 1
  merged: prod(x.shape[start:end])
  after: x.shape[end:]

rules:
  scalar:
    when: x.rank == 0
    out: Reshape(x, [1])
  unchanged:
    when: end == start + 1
    out: x
  general:
    out: Reshape(x, x.shape[:start] + [merged] + after)

tests:
  call: paddle.flatten(x, start_axis, stop_axis)
  dtypes: [f32, f64, i32, i64, u8]
  vary:
    x: [[2, 3, 4, 5], [0, 3, 2, 4], [2, 3, 0, 4]]
    start_axis: [0, 1, -2]
    stop_axis: [2, -1]
  examples:
    zero-d: {x: [], start_axis: 0, stop_axis: -1}
    one-axis: {start_axis: 2, stop_axis: -2}
    dynamic-batch: {vary: {start_axis: [0, 1]}, dynamic: {x: [0]}}
