version: 2
op: mean_all
summary: Averages all the elements.
extends: unary
partwise: true

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

names:
  - {format: legacy, op: mean}

rules:
  general:
    out: as_recorded(mean_over(laid_out(x, [-1]), [0], False), recorded_rank(out))

tests:
  call:
    pir: paddle._C_ops.mean_all(x)
    legacy: legacy_op('mean', 'Out', X=x)
  dtypes: [f32, f64]
  examples:
    one-element: {release: '2.4', x: {values: [1.0, 4.0]}, expect: {out: [2.5]}}
    empty: {x: [2, 0], formats: [pir]}
