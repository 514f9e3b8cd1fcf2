version: 2
op: logit
summary: The inverse of the sigmoid, of values held at least `eps` away from 0 and 1.
extends: real_function
targets: [Log-1]

attrs:
  eps: {type: float, default: 1e-6}

let:
  held: x if eps == 0 else select(x < eps, eps, select(x > 1 - eps, 1 - eps, x))

rules:
  general:
    out: Log(held / (1 - held))

tests:
  call: paddle.logit(x, eps)
  draw: {x: [-0.2, 1.2]}
  vary: {eps: [0.0, 0.001, 0.2]}
  examples:
    special: {x: {shape: [16], draw: special}, vary: {eps: [0.0, 0.1]}}
