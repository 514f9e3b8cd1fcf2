version: 2
op: hardtanh
summary: Limits each value to a fixed range.
extends: real_function
targets: [Clamp-1]

attrs:
  t_min: {type: float, default: 0.0}
  t_max: {type: float, default: 24.0}

names:
  - {format: legacy, op: brelu}

rules:
  general:
    out: Clamp(x, min=t_min, max=t_max)

tests:
  call: F.hardtanh(x, t_min, t_max)
  vary: {t_min: [-1.0, 0.25], t_max: [1.0, 2.5]}
  examples:
    special: {x: {shape: [19], draw: special}}
