version: 2
op: i0
summary: The modified Bessel function of the first kind and order 0.
extends: unary
targets: [Exp-1]

names:
  - {format: legacy, x: x, out: out}

rules:
  general:
    out: scaled_bessel_0(x) * Exp(abs(x))

tests:
  call: paddle.i0(x)
  draw: {x: [-9, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    large: {x: {shape: [12], draw: [-80, 80]}}
    huge: {x: {values: [-88.5, 88.73]}}
