version: 2
op: squared_l2_norm
summary: The sum of the squares of all elements.
extends: unary
targets: [ReduceSum-1, Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

rules:
  general:
    out: ReduceSum(Reshape(x * x, [-1]), [0], keep_dims=recorded_rank(out) == 1)

tests:
  call:
    pir: paddle._C_ops.squared_l2_norm(x)
    legacy: legacy_op('squared_l2_norm', 'Out', X=x)
  dtypes: [f32, f64]
  examples:
    one-element: {release: '2.4', x: {values: [3.0, -4.0]}, expect: {out: [25]}}
