op: gelu
summary: Weights each value by the normal distribution function, or by its tanh approximation.
extends: real_function
targets: [Gelu-7]

attrs:
  approximate: {type: bool, default: false}

rules:
  general:
    out: Gelu(x, approximation_mode='TANH' if approximate else 'ERF')

tests:
  call: F.gelu(x, approximate)
  examples:
    special: {x: {shape: [16], draw: special}}
