version: 2
op: warprnnt
summary: The transducer loss of log-probabilities, [batch, time, labels so far, class].
targets: [Broadcast-3, ReduceSum-1]

inputs:
  input: {dtypes: [f32, f64]}
  label: {dtypes: [i32]}
  input_lengths: {dtypes: [i32]}
  label_lengths: {dtypes: [i32]}
attrs:
  blank: {type: int, default: 0}
  fastemit_lambda: {type: float, default: 0.0, ignore: Scales only the gradient.}
outputs:
  loss: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy}

macros:
  transducer_step:
    summary: >-
      From the cells whose time and label count add up to `total`, to those one step on. The
      scores are [batch, labels so far, time].
    params: [reached, total, waits, emits, durations]
    targets: [GatherElements-6]
    let:
      times: total - column_numbers(reached)
      inside: (times >= 0) & (times < durations)
      cells: select(inside, times, 0)[..., None]
      waited: select(inside, reached + GatherElements(waits, cells, axis=2)[..., 0], -1e30)
      emitted: select(inside, reached + GatherElements(emits, cells, axis=2)[..., 0], -1e30)
    rules:
      general:
        result: log_of_sum([max(waited, -1e30), moved_along(emitted, 1, -1e30)])

let:
  durations: cast(input_lengths, i64)[:, None]
  counts: cast(label_lengths, i64)[:, None]
  waits: transposed(input[..., blank])
  is_next: count_up(input.shape[3], i64) == with_spare_column(label)[:, None, :, None]
  emits: transposed(ReduceSum(select(is_next, input, 0), [3], keep_dims=False))
  start: >-
    Broadcast(cast(select(count_up(input.shape[2], i64) == 0, 0.0, -1e30), input.dtype),
    waits.shape[:2])
  reached: >-
    loop(lambda total, state: select(durations + counts > total,
    transducer_step(state, total, waits, emits, durations), state),
    input.shape[1] + input.shape[2] - 1, start)

rules:
  general:
    loss: -taken_by_row(reached, counts)[:, 0]

tests:
  call: F.rnnt_loss(input, label, input_lengths, label_lengths, blank, 0.25, 'none')
  draw: {input: [-4, 0], label: [1, 3]}
  dynamic: {input: [0, 1, 2]}
  where: input[2] == label[1] + 1    # which Paddle needs and does not check
  vary:
    input: [[3, 6, 4, 5]]
    label: [[3, 3]]
    input_lengths: [{values: [6, 1, 4]}]
    label_lengths: [{values: [3, 2, 0]}, {values: [1, 3, 3]}]
    blank: [0, 4]
  examples:
    fewer-classes-than-labels: {input: [3, 6, 4, 2], label: {shape: [3, 3], draw: [1, 1]}}
