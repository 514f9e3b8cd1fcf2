version: 2
op: soft_relu
summary: The softplus of values limited to a threshold on either side of zero.
extends: real_function
formats: [legacy]
targets: [Clamp-1, SoftPlus-4]

attrs:
  threshold: {type: float, default: 40.0}

rules:
  general:
    out: SoftPlus(Clamp(x, min=-threshold, max=threshold))

tests:
  call: legacy_op('soft_relu', 'Out', X=x, threshold=threshold)
  vary: {threshold: [40.0, 1.5]}
  examples:
    special: {x: {shape: [19], draw: special}}
