version: 2
op: truncated_gaussian_random
summary: >-
  Draws from the part of a normal distribution between `a` and `b`, or within two deviations of the
  mean where the file gives no bounds.
targets: [Erf-1]

attrs:
  shape: {type: ints}
  mean: {type: float, default: 0.0}
  std: {type: float, default: 1.0}
  seed: {type: int, default: 0}
  a: {type: float, optional: true}
  b: {type: float, optional: true}
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, out: Out}

let:
  deviations: '[-2.0, 2.0] if a is None else [(a - mean) / std, (b - mean) / std]'
  low, high: '[Erf(const(item / 2 ** 0.5, f32)) for item in deviations]'
  draws: inverse_erf(random_fractions(shape, seed) * (high - low) + low) * 2 ** 0.5

rules:
  general:
    out: cast(min(max(draws, deviations[0]), deviations[1]) * std + mean, dtype)

tests:
  call:
    pir: >-
      paddle._C_ops.truncated_gaussian_random([50, 80], mean, std, seed, -1.0, 2.5, paddle.float32,
      paddle.CPUPlace())
    legacy: >-
      legacy_op('truncated_gaussian_random', dict(Out='float32'), shape=[50, 80], mean=mean,
      std=std, seed=seed)
  random: true
  vary: {mean: [0.0, 1.5], std: [1.0, 2.5], seed: [0, 7]}
