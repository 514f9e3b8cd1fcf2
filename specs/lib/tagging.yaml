version: 2
macros:
  best_tags:
    summary: >-
      The Viterbi search over [batch, time, tags] scores. Gives each sequence's best score, and
      its tags, with zeros after its end. `opening` and `closing` score the first and last tag,
      and may be None.
    params: [emissions, transitions, opening, closing, lengths]
    targets: [Broadcast-3, GatherND-8, GatherTree-1, Range-4, ReduceMax-1, Transpose-1]
    let:
      batch, time, tags: emissions.shape
      grid: '[time, batch, tags]'
      first: emissions[:, 0] if opening is None else emissions[:, 0] + opening
      longest: int(ReduceMax(lengths, [0], keep_dims=False))
      reached, parents: >-
        loop(lambda i, state: viterbi_step(i + 1, state[0], state[1], emissions, transitions,
        lengths), max(longest, 1) - 1, [first, Broadcast(const(0, i32), grid)])
      totals: reached if closing is None else reached + select(lengths[:, None] > 0, closing, 0)
      score, last: best_along(totals, 1)
      # The path that ends in each tag. No tag is -1, GatherTree's mark for an early end.
      paths: >-
        GatherTree(Broadcast(Range(0, tags, 1, output_type=i32), grid), parents,
        cast(lengths, i32), const(-1, i32))
      path: GatherND(Transpose(paths, [1, 2, 0]), last[:, None], batch_dims=1)
    rules:
      general:
        result: '[score, select(within_lengths(lengths, time), cast(path, i64), 0)]'

  viterbi_step:
    summary: Extends the best paths by one step, and notes which tag each came from.
    params: [step, reached, parents, emissions, transitions, lengths]
    targets: [ScatterUpdate-3]
    let:
      best, parent: best_along(reached[..., None] + transitions, 1)
    rules:
      general:
        result: >-
          [select(lengths[:, None] > step, best + emissions[:, step], reached),
          ScatterUpdate(parents, [step], parent[None], 0)]

  best_along:
    summary: The highest score along an axis, and the first position that has it.
    params: [scores, axis]
    targets: [Squeeze-1, TopK-11]
    let:
      numeric: select(scores != scores, -INF, scores)
      found: >-
        TopK(numeric, 1, axis=axis, mode='max', sort='value', index_element_type=i32, stable=True)
    rules:
      general:
        result: '[Squeeze(part, [axis]) for part in found]'

  within_lengths:
    summary: Which of the [batch, time] positions come before the end of their sequence.
    params: [lengths, time]
    targets: [Range-4]
    rules:
      general:
        result: Range(0, time, 1, output_type=i64) < lengths[:, None]
