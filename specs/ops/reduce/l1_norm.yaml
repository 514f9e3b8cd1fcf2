version: 2
op: l1_norm
summary: The sum of the magnitudes of all elements.
extends: unary

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

let:
  total: norm_over(laid_out(x, [-1]), 1, [0], False)

rules:
  general:
    out: as_recorded(total, recorded_rank(out))

tests:
  call:
    pir: paddle._C_ops.l1_norm(x)
    legacy: legacy_op('l1_norm', 'Out', X=x)
  dtypes: [f32]
  examples:
    one-element: {release: '2.4', x: {values: [3.0, -4.0]}, expect: {out: [7]}}
