version: 2
macros:
  loss_total:
    summary: The sum of all elements. Until 2.5 it was recorded as [1], not 0-D.
    params: [losses, recorded]
    targets: [ReduceSum-1, Reshape-1]
    rules:
      general:
        result: ReduceSum(Reshape(losses, [-1]), [0], keep_dims=recorded == 1)

  reduced_loss:
    summary: Losses as they are, or their sum, their mean, or their sum for each row of the batch.
    params: [losses, reduction, recorded]
    let:
      total: loss_total(losses, recorded)
    rules:
      each:
        when: reduction == 'none'
        result: losses
      mean:
        when: reduction == 'mean'
        result: total / losses.size
      batch_mean:
        when: reduction == 'batchmean'
        result: total / losses.shape[0]
      summed:
        result: total

  at_labels:
    summary: The score of each label along an axis, where the labels have size 1. Ignored is 0.
    params: [scores, labels, axis, ignore_index]
    targets: [GatherElements-6]
    let:
      classes: cast(labels, i64)
      ignored: classes == ignore_index
    rules:
      general:
        result: select(ignored, 0, GatherElements(scores, select(ignored, 0, classes), axis=axis))

  bounded_log:
    summary: The logarithm, with -1e20 for that of 0, so that a weight of 0 cancels it.
    params: [x]
    targets: [Log-1]
    rules:
      general:
        result: select(x == 0, -1e20, Log(x))

  cross_entropy_of:
    summary: The cross entropy along an axis, from log-probabilities and classes or distributions.
    params: [logarithms, label, soft_label, axis, ignore_index]
    targets: [ReduceSum-1]
    rules:
      distributions:
        when: soft_label
        result: -ReduceSum(label * logarithms, [axis], keep_dims=True)
      classes:
        result: -at_labels(logarithms, label, axis, ignore_index)

  log_of_sum:
    summary: Adds probabilities that are given, and returned, as finite logarithms.
    params: [terms]
    targets: [Exp-1, Log-1]
    let:
      largest: max(terms)
    rules:
      general:
        result: largest + Log(sum([Exp(term - largest) for term in terms]))

  moved_along:
    summary: Moves each row of a matrix to the right, and fills the gap with a value.
    params: [rows, distance, value]
    targets: [Gather-8]
    let:
      sources: column_numbers(rows) - distance
    rules:
      general:
        result: select(sources < 0, value, Gather(rows, max(sources, 0), 1))

  taken_by_row:
    summary: From each row of a matrix, the elements at that row's own positions.
    params: [rows, positions]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(rows, positions, axis=1)

  with_spare_column:
    summary: Appends a column of zeros to a matrix of tokens, so that it is never empty.
    params: [tokens]
    targets: [Concat-1]
    rules:
      general:
        result: Concat(cast(tokens, i64), filled(0, [tokens.shape[0], 1], i64), axis=1)

signatures:
  loss:
    summary: A loss for each element of a prediction, against a label of the same shape.
    inputs:
      input: {dtypes: [f32, f64]}
      label: {dtypes: [f32, f64]}
    outputs:
      out: {dtype: input.dtype}
    tests:
      where: input == label
      vary:
        input: [[5], [2, 3, 4]]
        label: [[5], [2, 3, 4]]
