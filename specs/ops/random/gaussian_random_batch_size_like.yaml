version: 2
op: gaussian_random_batch_size_like
summary: Draws from a normal distribution, in a shape that takes one dimension from a tensor.
formats: [legacy]

inputs:
  input: {dtypes: any}
attrs:
  shape: {type: ints}
  input_dim_idx: {type: int, default: 0}
  output_dim_idx: {type: int, default: 0}
  mean: {type: float, default: 0.0}
  std: {type: float, default: 1.0}
  seed: {type: int, default: 0}
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: legacy, input: Input, out: Out, unregistered: It was removed before Paddle 2.6.}

let:
  sizes: '[*shape[:output_dim_idx], input.shape[input_dim_idx], *shape[output_dim_idx + 1:]]'

rules:
  general:
    out: cast(random_normal(sizes, mean, std, seed), dtype)

tests:
  examples:
    no-spread:
      release: 2.2
      input: {shape: [4, 3], dtype: f32}
      shape: [2, -1]
      input_dim_idx: 1
      output_dim_idx: 1
      mean: 2.5
      std: 0.0
      expect: {out: [[2.5, 2.5, 2.5], [2.5, 2.5, 2.5]]}
