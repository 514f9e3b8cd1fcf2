version: 2
op: clip_by_norm
summary: Scales a tensor down if its Euclidean norm is above a limit.
extends: unary

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  max_norm: {type: float}

let:
  size: norm_over(laid_out(x, [-1]), 2, [0], False)

rules:
  general:
    out: x * (max_norm / select(size < max_norm, max_norm, size))

tests:
  call:
    pir: paddle._C_ops.clip_by_norm(x, max_norm)
    legacy: legacy_op('clip_by_norm', 'Out', X=x, max_norm=max_norm)
  dtypes: [f32]
  vary:
    max_norm: [0.5, 20.0]
  examples:
    nan: {x: {values: [1.0, .nan, -2.0]}}
