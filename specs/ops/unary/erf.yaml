version: 2
op: erf
summary: The error function.
extends: real_function
targets: [Erf-1]

rules:
  general:
    out: Erf(x)

tests:
  call: paddle.erf(x)
  examples:
    special: {x: {shape: [16], draw: special}}
