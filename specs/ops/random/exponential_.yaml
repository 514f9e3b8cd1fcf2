version: 2
op: exponential_
summary: Draws from an exponential distribution, in the shape and dtype of a tensor.
extends: real_function

attrs:
  lam: {type: float, default: 1.0}

names:
  - {format: pir, overwrites: x}
  - {format: legacy, op: exponential, lam: lambda}

rules:
  general:
    out: cast(random_exponential(x.shape) * (1 / lam), x.dtype)

tests:
  call: paddle.assign(x).exponential_(lam)
  random: true
  # The largest of n draws fails the check of the range by chance once in n^3 / 2.4e7 runs.
  vary: {x: [[400, 500]], lam: [1.0, 2.5]}
