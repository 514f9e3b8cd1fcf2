version: 2
op: mean_all
summary: Averages all the elements.
extends: unary
partwise: true
targets: [ReduceMean-1, Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

names:
  - {format: legacy, op: mean}

rules:
  general:
    out: if_empty(x.size, NAN, ReduceMean(Reshape(x, [-1]), [0], keep_dims=recorded_rank(out) == 1))

tests:
  call:
    pir: paddle._C_ops.mean_all(x)
    legacy: legacy_op('mean', 'Out', X=x)
  dtypes: [f32, f64]
  examples:
    one-element: {release: '2.4', x: {values: [1.0, 4.0]}, expect: {out: [2.5]}}
    empty: {x: [2, 0], formats: [pir]}
