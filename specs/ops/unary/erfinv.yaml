version: 2
op: erfinv
summary: The inverse of the error function. Paddle's CPU kernel is infinite from -1 and 1 outward.
extends: unary

rules:
  general:
    out: select(abs(x) >= 1, x * INF, inverse_erf(x))

tests:
  call: paddle.erfinv(x)
  draw: {x: [-1, 1]}
  examples:
    special: {x: {shape: [16], draw: special}}
    tails: {x: {values: [0.99, -0.996, 0.997, 0.9995, -0.9999]}}
    start-of-the-tails:                 # less a rough value, to compare more digits
      call: paddle.erfinv(x) - 2.28
      x: {values: [0.99875]}
