version: 2
op: mean
summary: Averages the elements along some axes.
extends: reduction
partwise: true

names:
  - {format: legacy, op: reduce_mean}

rules:
  general:
    out: laid_out(mean_over(source, axes, keep), layout)

tests:
  call: paddle.mean(x, axis, keepdim)
  dtypes: [f32, f64]
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    reduce-all-beats-the-axes:
      call: legacy_op('reduce_mean', 'Out', X=x, dim=[1], keep_dim=keepdim, reduce_all=True)
      formats: [legacy]
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [1.0, 3.0]}
      expect: {out: [2]}
    integers:
      call:
        pir: paddle._C_ops.mean(x, [1], False)
        legacy: legacy_op('reduce_mean', 'Out', X=x, dim=[1])
      x: [9, 3]
      dtypes: [i32, i64, bool]
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, formats: [pir]}
    complex: {call: 'paddle.as_real(paddle.mean(paddle.complex(x, 1 - x), 0))', formats: [pir]}
