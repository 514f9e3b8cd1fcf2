version: 2
op: poisson
summary: Draws a count from Poisson's distribution for each mean.
extends: unary

let:
  mean: cast(x, f32)

rules:
  general:
    out: cast(random_counts(mean, mean, 0), x.dtype)

tests:
  call: paddle.poisson(x)
  random: true
  draw: {x: [2, 3]}
  vary: {x: [[50, 80]]}
  examples:
    large: {x: {shape: [4000], draw: [900, 901]}}
    zero: {x: {values: [0.0, 0.0]}, random: false}
