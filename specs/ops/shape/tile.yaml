version: 2
op: tile
summary: Repeats a whole tensor along each axis.
partwise: true
targets: [Tile-1, Unsqueeze-1]

inputs:
  x: {dtypes: any}
  repeat_times: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, repeat_times: [RepeatTimes, repeat_times_tensor, repeat_times], out: Out}
  - format: legacy
    op: expand
    x: X
    repeat_times: [ExpandTimes, expand_times_tensor, expand_times]
    out: Out

let:
  added: len(repeat_times) - x.rank
  aligned: Unsqueeze(x, range(added))

rules:
  once:
    when: all([is_exactly(times, 1) for times in repeat_times])
    out: aligned
  general:
    out: Tile(aligned, [1] * -added + repeat_times)

tests:
  call: paddle.tile(x, repeat_times)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[2, 3], [2, 1, 3], [4], []]
    repeat_times: [[2], [3, 1], [2, 1, 3], [1, 1]]
  examples:
    once: {x: [3], repeat_times: [1, 1], fed: {repeat_times: []}}
    empty: {x: [0, 3], repeat_times: [2, 2], formats: [pir]}
    no-times: {repeat_times: [0, 2], formats: [pir]}    # 2.6 rejects a count of 0
    first-version:
      call: legacy_op('expand', 'Out', X=x, expand_times=[3, 2])
      formats: [legacy]
