version: 2
op: bilinear
summary: For each output feature, the bilinear form of its matrix on a row of `x` and a row of `y`.
targets: [MatMul-1, ReduceSum-1, Transpose-1]

inputs:
  x: {dtypes: [f32, f64]}
  y: {dtypes: [f32, f64]}
  weight: {dtypes: [f32, f64]}
  bias: {dtypes: [f32, f64], optional: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: bilinear_tensor_product, x: X, y: Y, weight: Weight, bias: Bias, out: Out}

let:
  terms: MatMul(x, weight) * y
  forms: Transpose(ReduceSum(terms, [2], keep_dims=False), [1, 0])

rules:
  general:
    out: forms if bias is None else forms + bias

tests:
  call: F.bilinear(x, y, weight, bias)
  weights: [weight, bias]
  dynamic: {x: [0], y: [0]}
  vary:
    x: [[2, 3]]
    y: [[2, 4]]
    weight: [[5, 3, 4]]
    bias: [[1, 5], null]
