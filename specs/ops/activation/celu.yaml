version: 2
op: celu
summary: An ELU whose slope is continuous at zero for any alpha.
extends: real_function
targets: [Elu-1, Exp-1]

attrs:
  alpha: {type: float, default: 1.0}

rules:
  positive_alpha:
    when: alpha > 0
    out: Elu(x * (1 / alpha), alpha=1.0) * alpha
  negative_alpha:
    out: select(x < 0, (Exp(x / alpha) - 1) * alpha, x)

tests:
  call: F.celu(x, alpha)
  vary: {alpha: [1.0, 0.3, -2.0]}
  where: abs(alpha) > 0.1
  examples:
    special: {x: {shape: [16], draw: special}}
