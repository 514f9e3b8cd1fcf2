version: 2
op: leaky_relu
summary: Multiplies the negative values by a slope.
extends: real_function
targets: [PRelu-1]

attrs:
  negative_slope: {type: float, default: 0.02}

names:
  - {format: legacy, negative_slope: alpha}

rules:
  scalar:
    when: x.rank == 0
    out: select(x > 0, x, x * negative_slope)
  general:
    out: PRelu(x, [negative_slope])

tests:
  call: F.leaky_relu(x, negative_slope)
  vary: {negative_slope: [0.1, 0.0, 2.5, -0.5]}
  examples:
    special: {x: {shape: [16], draw: special}}
    zero-d: {vary: {x: [{values: 0.5}, {values: -0.5}]}}
