version: 2
op: clip_by_norm
summary: Scales a tensor down if its Euclidean norm is above a limit.
extends: unary
targets: [ReduceL2-4, Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  max_norm: {type: float}

let:
  size: ReduceL2(Reshape(x, [-1]), [0], keep_dims=False)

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
