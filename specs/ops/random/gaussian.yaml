version: 2
op: gaussian
summary: Draws from a normal distribution.

inputs:
  shape: {type: ints, default: []}
attrs:
  mean: {type: float, default: 0.0}
  std: {type: float, default: 1.0}
  seed: {type: int, default: 0}
  dtype: {type: dtype, default: f32, only: [f16, bf16, f32, f64]}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, op: gaussian_random, shape: [ShapeTensor, ShapeTensorList, shape], out: Out}

rules:
  general:
    out: cast(random_normal(shape, mean, std, seed), dtype)

tests:
  call: paddle.tensor.random.gaussian(shape, mean, std, seed, dtype)
  random: true
  vary: {shape: [[50, 80]], mean: [0.0, -3.0], std: [1.0, 2.5], seed: [0, 7], dtype: [f32, f64]}
  examples:
    independent: {call: 'paddle.randn(shape) - paddle.randn(shape)'}
