version: 2
op: fc
summary: A fully connected layer over the trailing axes, and what was fused into it.
targets: [Relu-1]
limits:
  - Its ReLU turns NaN into 0, as Paddle's `relu` does, though Paddle's `fc` may keep it.

inputs:
  input: {dtypes: [f32, f64, f16, bf16]}
  w: {dtypes: [f32, f64, f16, bf16]}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  in_num_col_dims: {type: int, default: 1}
  activation_type: {type: str, default: '', only: ['', relu]}
  padding_weights: {type: bool, default: false}
  fuse_activation: {type: str, default: ''}
  fuse_alpha: {type: float, default: 0.0}
  fuse_beta: {type: float, default: 0.0}
  fused_output_scale: {type: float, default: 1.0}
  fused_reshape2_shape: {type: ints, default: []}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, w: W, bias: Bias, out: Out}

let:
  matrix: w[:-4, :-4] if padding_weights else w     # padded by 4 to suit the cache
  sums: scale_and_shift(flattened_product(input, matrix, in_num_col_dims), None, bias, [-1])
  rectified: Relu(sums) if activation_type == 'relu' else sums
  values: activated(rectified, fuse_activation, fuse_alpha, fuse_beta) * fused_output_scale

rules:
  general:
    out: with_fused_shape(values, [], fused_reshape2_shape)

tests:
  call:
    pir: paddle._C_ops.fc(input, w, bias, in_num_col_dims, activation_type, padding_weights)
    legacy: >-
      legacy_op('fc', 'Out', Input=input, W=w, Bias=bias, in_num_col_dims=in_num_col_dims,
      activation_type=activation_type, padding_weights=padding_weights)
  dtypes: [f32, f64]
  weights: [w, bias]
  dynamic: {input: [0]}
  vary:
    input: [[4, 6], [4, 2, 3], [4, 5, 6]]
    w: [[6, 7], [10, 11]]
    bias: [[7], [1, 7], null]
    in_num_col_dims: [1, 2]
  where: >-
    np.prod(input[in_num_col_dims:]) == 6 and padding_weights == (w[0] == 10)
    and (bias or not activation_type)
  examples:
    fed-bias: {bias: [1, 7], weights: [w], dynamic: {input: [0], bias: []}, padding_weights: false}
