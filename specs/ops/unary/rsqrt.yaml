op: rsqrt
summary: One over the square root.
extends: real_function

rules:
  general:
    out: x ** -0.5

tests:
  call: paddle.rsqrt(x)
  draw: {x: positive}
  examples:
    special: {x: {shape: [16], draw: special}}
