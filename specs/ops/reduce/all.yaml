version: 2
op: all
summary: Whether every element along the given axes is other than zero.
extends: reduction
targets: [ReduceLogicalAnd-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

names:
  - {format: pir, operands: [x]}
  - {format: legacy, op: reduce_all}

let:
  source, axes, keep, layout: >-
    reduction_plan(truth_of(x), [] if reduce_all else axis, keepdim, recorded_rank(out))

rules:
  general:
    out: laid_out(ReduceLogicalAnd(source, axes, keep_dims=keep), layout)

tests:
  call: paddle.all(x, axis, keepdim)
  dtypes: {pir: [bool, f32, i64], legacy: [bool]}
  draw: {x: repeating}
  fed: {axis: []}
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    reduce-all-beats-the-axes:
      call: legacy_op('reduce_all', 'Out', X=x, dim=[1], keep_dim=keepdim, reduce_all=True)
      formats: [legacy]
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [true, false], dtype: bool}
      expect: {out: [false]}
    pairs: {x: [16, 2], axis: [1]}
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, formats: [pir]}
