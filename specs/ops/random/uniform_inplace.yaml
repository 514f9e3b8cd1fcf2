version: 2
op: uniform_inplace
summary: Draws evenly from a range, in the shape and dtype of a tensor.
extends: real_function

attrs:
  low: {type: float, default: -1.0}
  high: {type: float, default: 1.0}
  seed: {type: int, default: 0}
  diag_num: {type: int, default: 0, ignore: Paddle's CPU kernel sets no diagonal.}
  diag_step: {type: int, default: 0, ignore: Belongs to `diag_num`.}
  diag_val: {type: float, default: 1.0, ignore: Belongs to `diag_num`.}

names:
  - {format: pir, low: min, high: max}
  - {format: legacy, op: uniform_random_inplace, low: min, high: max}

rules:
  general:
    out: cast(random_fractions(x.shape, seed) * (high - low) + low, x.dtype)

tests:
  call:
    pir: paddle._C_ops.uniform_inplace(x, low, high, seed, 0, 0, 1.0)
    legacy: legacy_op('uniform_random_inplace', 'Out', X=x, min=low, max=high, seed=seed)
  random: true
  vary: {x: [[40, 50]], low: [-1.0, 2.0], high: [9.5], seed: [0, 7]}
