version: 2
op: norm
summary: Divides by the Euclidean norm along an axis, with epsilon under the root.
targets: [ReduceSum-1, Sqrt-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  axis: {type: int}
  epsilon: {type: float, default: 1e-10}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: x / Sqrt(ReduceSum(x * x, [axis % x.rank], keep_dims=True) + epsilon)

tests:
  call:
    pir: paddle._C_ops.norm(x, axis, epsilon, False)[0]
    legacy: legacy_op('norm', 'Out Norm', X=x, axis=axis, epsilon=epsilon)[0]
  dtypes: [f32, f64]
  vary:
    x: [[5], [2, 3, 4]]
    axis: [0, -1]
    epsilon: [1e-10, 0.5]
