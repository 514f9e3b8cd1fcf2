version: 2
op: i1
summary: The modified Bessel function of the first kind and order 1.
extends: unary
targets: [Exp-1]

names:
  - {format: legacy, x: x, out: out}

rules:
  general:
    out: scaled_bessel_1(x) * Exp(abs(x))

tests:
  call: paddle.i1(x)
  draw: {x: [-9, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    large: {x: {shape: [12], draw: [-80, 80]}}
    huge: {x: {values: [-88.5, 88.73]}}
