version: 2
op: bce_loss
summary: The binary cross entropy of probabilities, with logarithms of no less than -100.
extends: loss
targets: [Log-1]

names:
  - {format: pir}
  - {format: legacy, input: X, label: Label, out: Out}

rules:
  general:
    out: (label - 1) * max(Log(1 - input), -100) - label * max(Log(input), -100)

tests:
  call: F.binary_cross_entropy(input, label, reduction='none')
  draw: {input: unit, label: unit}
  examples:
    certain: {input: {values: [0.0, 1.0, 0.0, 1.0]}, label: {values: [0.0, 0.0, 0.75, 1.0]}}
