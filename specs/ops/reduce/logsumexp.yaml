version: 2
op: logsumexp
summary: The logarithm of the sum of exponentials along some axes, without overflow.
extends: reduction
targets: [Exp-1, Log-1, ReduceSum-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

names:
  - {format: pir, operands: [x]}
  - {format: legacy, axis: axis, keepdim: keepdim, until: '3.0'}
  - {format: legacy, axis: axis, keepdim: keepdim, since: '3.0', defaults: {axis: []}}

let:
  top: extreme_over(source, axes, True, True, True)
  # Paddle subtracts the largest value too, which gives NaN if that is infinite.
  shift: select(abs(top) < INF, top, NAN)
  total: >-
    Log(ReduceSum(Exp(source - top), axes, keep_dims=keep)) + ReduceSum(shift, axes, keep_dims=keep)

rules:
  general:
    out: laid_out(if_empty(reduced_count(source, axes), -INF, total), layout)

tests:
  call: paddle.logsumexp(x, axis, keepdim)
  dtypes: [f32, f64]
  fed: {axis: []}
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    large: {x: [3, 5], axis: [1], draw: {x: large}}
    special:
      x: {values: [[.nan, 1.0], [-.inf, 1.0], [-.inf, -.inf], [.inf, 1.0]]}
      axis: [1]
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, formats: [pir]}
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {axis: [0], reduce_all: true}
      x: {values: [0.0, 0.0]}
      expect: {out: [0.693147]}
    legacy-file:
      release: '3.3'
      op: legacy logsumexp
      x: {values: [[0.0], [0.0]]}
      expect: {out: 0.693147}
