version: 2
op: rank_loss
summary: RankNet's loss for pairs of scores, given how likely the left one is to rank higher.
targets: [SoftPlus-4]

inputs:
  label: {dtypes: [f32]}
  left: {dtypes: [f32]}
  right: {dtypes: [f32]}
outputs:
  out: {dtype: left.dtype}

names:
  - {format: legacy, label: Label, left: Left, right: Right, out: Out}

let:
  # Each of the three is a vector or a column, and the result is shaped as the label.
  lead: paired_in_order(left, label) - paired_in_order(right, label)

rules:
  general:
    out: SoftPlus(lead) - label * lead

tests:
  call: legacy_op('rank_loss', 'Out', Label=label, Left=left, Right=right)
  draw: {label: unit}
  dynamic: {label: [0], left: [0], right: [0]}
  vary: {label: [[7, 1], [7]], left: [[7, 1], [7]], right: [[7, 1], [7]]}
