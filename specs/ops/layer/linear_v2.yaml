version: 2
op: linear_v2
summary: A fully connected layer over the last axis.
targets: [MatMul-1]

inputs:
  input: {dtypes: [f32, f64, f16, bf16]}
  weight: {dtypes: [f32, f64, f16, bf16]}
  bias: {dtypes: [f32, f64, f16, bf16]}
attrs:
  transpose_weight: {type: bool, default: false}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}

rules:
  general:
    out: MatMul(input, weight, transpose_a=False, transpose_b=transpose_weight) + bias

tests:
  call: paddle._C_ops.linear_v2(input, weight, bias, transpose_weight)
  formats: [pir]
  dtypes: [f32, f64]
  weights: [weight, bias]
  vary:
    input: [[3], [2, 3], [2, 5, 3]]
    weight: [[3, 4], [4, 3]]
    bias: [[4], [1]]
  where: weight[int(transpose_weight)] == 3
