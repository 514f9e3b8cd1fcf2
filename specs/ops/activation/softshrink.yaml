op: softshrink
summary: Moves each value toward zero by a threshold, and no further than zero.
extends: real_function
targets: [Clamp-1]

attrs:
  threshold: {type: float, default: 0.5}

names:
  - {format: legacy, threshold: lambda}

rules:
  general:                              # infinities stay, where Paddle's masks make NaN of them
    out: x - Clamp(x, min=-threshold, max=threshold)

tests:
  call: F.softshrink(x, threshold)
  vary: {threshold: [0.5, 0.0, 1.75]}
