version: 2
op: uniform_random_batch_size_like
summary: Draws evenly from a range, in a shape that takes one dimension from a tensor.

inputs:
  input: {dtypes: any}
attrs:
  shape: {type: ints}
  input_dim_idx: {type: int, default: 0}
  output_dim_idx: {type: int, default: 0}
  low: {type: float, default: -1.0}
  high: {type: float, default: 1.0}
  seed: {type: int, default: 0}
  diag_num: {type: int, default: 0}
  diag_step: {type: int, default: 0}
  diag_val: {type: float, default: 1.0}
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir, low: min, high: max}
  - {format: legacy, input: Input, low: min, high: max, out: Out}

let:
  sizes: '[*shape[:output_dim_idx], input.shape[input_dim_idx], *shape[output_dim_idx + 1:]]'

rules:
  general:
    out: cast(random_between(sizes, low, high, seed, diag_num, diag_step, diag_val), dtype)

tests:
  call:
    pir: >-
      paddle._C_ops.uniform_random_batch_size_like(input, [40, 50], input_dim_idx, output_dim_idx,
      2.0, 9.5, 0, 0, 0, 1.0, paddle.float32)
    legacy: >-
      legacy_op('uniform_random_batch_size_like', 'Out', Input=input, shape=[40, 50], min=2.0,
      max=9.5, input_dim_idx=input_dim_idx, output_dim_idx=output_dim_idx)
  random: true
  dtypes: [f32]
  vary: {input: [[30, 35]], input_dim_idx: [0, 1], output_dim_idx: [0, 1]}
