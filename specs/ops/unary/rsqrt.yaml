version: 2
op: rsqrt
summary: One over the square root.
extends: real_function
targets: [Sqrt-1]

rules:
  general:
    out: Sqrt(x) ** -1

tests:
  call: paddle.rsqrt(x)
  draw: {x: positive}
  examples:
    special: {x: {shape: [16], draw: special}}
