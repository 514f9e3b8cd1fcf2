version: 2
op: hinge_loss
summary: How far each logit falls short of a margin of 1 on the side of its label, 0 or 1.
extends: loss

names:
  - {format: pir, operands: [logits, labels], input: logits, label: labels}
  - {format: legacy, input: Logits, label: Labels, out: Loss}

let:
  shortfall: 1 - input * (2 * label - 1)

rules:
  general:
    out: select(shortfall < 0, 0, shortfall)

tests:
  call:
    pir: paddle._C_ops.hinge_loss(input, label)
    legacy: legacy_op('hinge_loss', dict(Loss=input.dtype), Logits=input, Labels=label)
  dtypes: [f32]
  draw: {label: unit}
  dynamic: {input: [0], label: [0]}
  vary:
    input: [[9, 1]]
    label: [[9, 1]]
  examples:
    special: {draw: {input: special, label: unit}}
