version: 2
op: var
summary: The variance along some axes, with a correction to the count.
extends: reduction

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  unbiased: {type: bool, default: true, ignore: The API has already turned it into `correction`.}
  correction: {type: float, default: 1.0}

names:
  - {format: pir, operands: [x]}
  - format: legacy
    since: '3.0'
    x: x
    axis: axis
    keepdim: keepdim
    out: out
    defaults: {axis: []}

rules:
  general:
    out: laid_out(variance_over(source, axes, keep, correction), layout)

tests:
  call: paddle._C_ops.var(x, axis, keepdim, True, correction)    # only CUDA builds emit it
  formats: [pir]
  dtypes: [f32, f64]
  fed: {axis: []}
  vary:
    correction: [0.0, 1.0, 0.5]
  examples:
    far-from-zero: {x: [3, 8], axis: [1], draw: {x: [100, 110]}}
    no-freedom: {x: [3, 2], axis: [1], correction: 2.0}
    legacy-file:
      release: '3.3'
      op: legacy var
      x: {values: [[1.0], [5.0]]}
      expect: {out: 8}
