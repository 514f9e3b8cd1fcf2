version: 2
op: l1_norm
summary: The sum of the magnitudes of all elements.
extends: unary
targets: [ReduceL1-4, Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

rules:
  general:
    out: ReduceL1(Reshape(x, [-1]), [0], keep_dims=recorded_rank(out) == 1)

tests:
  call:
    pir: paddle._C_ops.l1_norm(x)
    legacy: legacy_op('l1_norm', 'Out', X=x)
  dtypes: [f32]
  examples:
    one-element: {release: '2.4', x: {values: [3.0, -4.0]}, expect: {out: [7]}}
