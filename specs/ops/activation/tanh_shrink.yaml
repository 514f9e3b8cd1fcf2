version: 2
op: tanh_shrink
summary: Subtracts from each value its hyperbolic tangent.
extends: real_function
targets: [Tanh-1]

rules:
  general:
    out: x - Tanh(x)

tests:
  call: F.tanhshrink(x)
  examples:
    special: {x: {shape: [16], draw: special}}
