version: 2
op: bernoulli
summary: Draws 1 with each probability, and 0 otherwise.
extends: real_function

rules:
  general:
    out: cast(random_fractions(x.shape, 0) < cast(x, f32), x.dtype)

tests:
  call: paddle.bernoulli(x)
  random: true
  draw: {x: [0, 0.5]}
  vary: {x: [[40, 50]]}
  examples:
    certain: {x: {values: [0.0, 1.0, 1.0, 0.0]}, random: false}
