version: 2
op: i1e
summary: The modified Bessel function of the first kind and order 1, times exp(-|x|).
extends: unary

names:
  - {format: legacy, x: x, out: out}

rules:
  general:
    out: scaled_bessel_1(x)

tests:
  call: paddle.i1e(x)
  draw: {x: [-9, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    large: {x: {shape: [12], draw: [-80, 80]}}
