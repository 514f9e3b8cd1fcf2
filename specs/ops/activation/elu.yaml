version: 2
op: elu
summary: Keeps positive values, and bends the others toward -alpha.
extends: real_function
targets: [Elu-1]

attrs:
  alpha: {type: float, default: 1.0}

rules:
  general:
    out: Elu(x, alpha=alpha)

tests:
  call: F.elu(x, alpha)
  vary: {alpha: [1.0, 0.3, -2.0]}
  examples:
    special: {x: {shape: [16], draw: special}}
