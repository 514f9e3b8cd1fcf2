version: 2
op: gaussian_inplace
summary: Draws from a normal distribution, in the shape and dtype of a tensor.
extends: real_function

attrs:
  mean: {type: float, default: 0.0}
  std: {type: float, default: 1.0}
  seed: {type: int, default: 0}

names:
  - {format: legacy, x: x, out: out}

rules:
  general:
    out: cast(random_normal(x.shape, mean, std, seed), x.dtype)

tests:
  call:
    pir: paddle._C_ops.gaussian_inplace(x, mean, std, seed)
    legacy: legacy_op('gaussian_inplace', 'out', x=x, mean=mean, std=std, seed=seed)
  random: true
  vary: {x: [[50, 80]], mean: [-3.0], std: [1.0, 2.5], seed: [0, 7]}
