version: 2
op: warpctc
summary: The connectionist temporal classification loss of padded logits, [time, batch, class].
targets: [Broadcast-3, Gather-8, LogSoftmax-5, ReduceSum-1]

inputs:
  logits: {dtypes: [f32, f64]}
  label: {dtypes: [i32]}
  logits_length: {dtypes: [i64], optional: true}
  labels_length: {dtypes: [i64], optional: true}
attrs:
  blank: {type: int, default: 0}
  norm_by_times: {type: bool, default: false, ignore: Scales only the gradient.}
outputs:
  loss: {dtype: logits.dtype}

names:
  - {format: pir}
  - format: legacy
    logits: Logits
    label: Label
    logits_length: LogitsLength
    labels_length: LabelLength
    loss: Loss

macros:
  ctc_step:
    summary: An alignment stays at its symbol, moves to the next, or skips a blank where it may.
    params: [reached, emitted, may_skip]
    let:
      skipping: select(may_skip, moved_along(reached, 2, -1e30), -1e30)
    rules:
      general:
        result: log_of_sum([reached, moved_along(reached, 1, -1e30), skipping]) + emitted

rules:
  no_lengths:
    when: logits_length is None or labels_length is None
    refuse: its sequences are given by LoD, not by lengths
  # CTCLoss rejects labels that are longer than their logits, for which Paddle gives 0.
  padded:
    let:
      slots: count_up(2 * label.shape[1] + 1, i64)
      last: 2 * labels_length[:, None]
      symbols: >-
        select((slots % 2 == 1) & (slots < last),
        Gather(with_spare_column(label), slots // 2, 1), blank)
      may_skip: symbols != moved_along(symbols, 2, blank)
      scores: max(LogSoftmax(logits, axis=2), -1e30)
      start: Broadcast(cast(select(slots == 0, 0.0, -1e30), logits.dtype), symbols.shape)
      reached: >-
        loop(lambda time, state: select(logits_length[:, None] > time,
        ctc_step(state, taken_by_row(scores[time], symbols), may_skip), state),
        logits.shape[0], start)
      likelihood: >-
        log_of_sum([taken_by_row(reached, last),
        taken_by_row(moved_along(reached, 1, -1e30), last)])
      repeats: (slots % 2 == 1) & (slots < last) & (symbols == moved_along(symbols, 2, -1))
      needed: labels_length + ReduceSum(cast(repeats, i64), [1], keep_dims=False)
    loss: select((needed > logits_length)[:, None], 0, select(likelihood < -1e29, INF, -likelihood))

tests:
  call: F.ctc_loss(logits, label, logits_length, labels_length, blank, 'none')
  draw: {label: [1, 3], logits_length: [3, 7], labels_length: [0, 3]}
  dynamic: {logits: [0, 1]}
  vary:
    logits: [[7, 4, 5]]
    label: [[4, 3]]
    logits_length: [[4]]
    labels_length: [[4]]
    blank: [0, 4]
  examples:
    too-long-empty-and-repeated:
      label: {values: [[1, 1, 2], [1, 2, 3], [-1, -1, -1], [2, 2, 2]]}
      logits_length: {values: [3, 2, 4, 5]}
      labels_length: {values: [3, 3, 0, 3]}
    by-lod:
      release: '2.4'
      logits: {values: [[1.0, 2.0]]}
      label: {values: [[1]], dtype: i32}
      logits_length: null
      labels_length: null
      refused: LoD
