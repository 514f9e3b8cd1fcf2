version: 2
op: selu
summary: An ELU times a fixed scale.
extends: real_function
targets: [Elu-1]

attrs:
  scale: {type: float, default: 1.0507009873554805}
  alpha: {type: float, default: 1.6732632423543772}

rules:
  general:
    out: Elu(x, alpha=alpha) * scale

tests:
  call: F.selu(x, scale, alpha)
  vary: {scale: [1.05, 2.5], alpha: [1.67, 0.3]}
  examples:
    special: {x: {shape: [16], draw: special}}
