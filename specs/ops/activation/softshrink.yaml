version: 2
op: softshrink
summary: Moves each value toward zero by a threshold, and no further than zero.
extends: real_function
targets: [Clamp-1]

attrs:
  threshold: {type: float, default: 0.5}

names:
  - {format: legacy, threshold: lambda}

rules:
  general:                              # Paddle multiplies by masks, which makes NaN of infinities
    out: select(abs(x) < INF, x - Clamp(x, min=-threshold, max=threshold), NAN)

tests:
  call: F.softshrink(x, threshold)
  vary: {threshold: [0.5, 0.0, 1.75]}
  examples:
    special: {x: {shape: [19], draw: special}}
