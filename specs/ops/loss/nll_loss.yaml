version: 2
op: nll_loss
summary: The negated score of each label along axis 1, weighted by its class.
targets: [Gather-8]

inputs:
  input: {dtypes: [f32, f64]}
  label: {dtypes: [i64]}
  weight: {dtypes: [f32, f64], optional: true}
attrs:
  ignore_index: {type: int, default: -100}
  reduction: {type: str, default: mean, only: [mean, sum, none]}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: X, label: Label, weight: Weight, out: Out}

let:
  classes: label if label.rank < input.rank else label[:, 0]
  counted: classes != ignore_index
  weights: >-
    cast(counted, input.dtype) if weight is None
    else select(counted, Gather(weight, select(counted, classes, 0), 0), 0)
  losses: -at_labels(input, classes[:, None], 1, ignore_index)[:, 0] * weights

rules:
  weighted_mean:
    when: reduction == 'mean'
    let:
      total_weight: loss_total(weights, 0)
    out: loss_total(losses, recorded_rank(out)) / select(total_weight == 0, 1, total_weight)
  general:
    out: reduced_loss(losses, reduction, recorded_rank(out))

tests:
  call: F.nll_loss(input, label, weight, ignore_index, reduction)
  # Where Paddle reduces, ignoring any label but the first makes it write past its result.
  where: label == input[:1] + input[2:] and (reduction == 'none' or ignore_index < 0)
  draw: {label: [0, 2], weight: positive}
  dynamic: {input: [0], label: [0], weight: []}
  vary:
    input: [[5, 3], [2, 3, 4, 2]]
    label: [[5], [2, 4, 2]]
    weight: [null, [3]]
    ignore_index: [-100, 1]
  examples:
    all-ignored: {input: [1, 3], label: {values: [-100]}, weight: [3]}
    mean-of-the-rest:
      {label: {values: [1, 0, 2, 2, 0]}, ignore_index: 1, vary: {weight: [null, [3]]}}
    weights-cancel: {input: [2, 3], label: {values: [0, 1]}, weight: {values: [2, -2, 1]}}
    column-of-labels: {label: [5, 1], reduction: none}
