version: 2
op: any
summary: Whether some element along the given axes is other than zero.
extends: reduction
targets: [ReduceLogicalOr-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

names:
  - {format: pir, operands: [x]}
  - {format: legacy, op: reduce_any}

let:
  source, axes, keep, layout: >-
    reduction_plan(truth_of(x), [] if reduce_all else axis, keepdim, recorded_rank(out))

rules:
  general:
    out: laid_out(ReduceLogicalOr(source, axes, keep_dims=keep), layout)

tests:
  call: paddle.any(x, axis, keepdim)
  dtypes: {pir: [bool, f32, i64], legacy: [bool]}
  draw: {x: repeating}
  fed: {axis: []}
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    reduce-all-beats-the-axes:
      call: legacy_op('reduce_any', 'Out', X=x, dim=[1], keep_dim=keepdim, reduce_all=True)
      formats: [legacy]
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [true, false], dtype: bool}
      expect: {out: [true]}
    pairs: {x: [16, 2], axis: [1]}
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, formats: [pir]}
