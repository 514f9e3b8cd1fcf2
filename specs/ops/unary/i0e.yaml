version: 2
op: i0e
summary: The modified Bessel function of the first kind and order 0, times exp(-|x|).
extends: unary

names:
  - {format: legacy, x: x, out: out}

rules:
  general:
    out: scaled_bessel_0(x)

tests:
  call: paddle.i0e(x)
  draw: {x: [-9, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    large: {x: {shape: [12], draw: [-80, 80]}}
