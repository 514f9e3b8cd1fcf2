version: 2
op: gelu
summary: Weights each value by the normal distribution function, or by its tanh approximation.
extends: real_function
targets: [Gelu-7]

attrs:
  approximate: {type: bool, default: false}

rules:
  approximation:
    when: approximate
    out: Gelu(x, approximation_mode='TANH')
  general:                              # Paddle doubles before it halves
    out: select(x < 10, Gelu(x, approximation_mode='ERF'), (x + x) * 0.5)

tests:
  call: F.gelu(x, approximate)
  examples:
    special: {x: {shape: [16], draw: special}}
    huge: {x: {values: [3e38, .inf, .nan, 9.0, 11.0]}, approximate: false}
