version: 2
op: frobenius_norm
summary: The square root of the sum of squares along some axes.
extends: reduction
targets: [ReduceL2-4]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

names:
  - {format: pir, keepdim: keep_dim}

rules:
  general:
    out: laid_out(ReduceL2(source, axes, keep_dims=keep), layout)

tests:
  call:
    pir: paddle._C_ops.frobenius_norm(x, axis, keepdim, not axis)
    legacy: >-
      legacy_op('frobenius_norm', 'Out', X=x, dim=axis, keep_dim=keepdim, reduce_all=not axis)
  dtypes: [f32, f64]
  fed: {axis: []}
  examples:
    matrices: {call: "paddle.linalg.norm(x, 'fro', [1, 2])", x: [2, 3, 4]}
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [[3.0, 4.0]]}
      expect: {out: [5]}
