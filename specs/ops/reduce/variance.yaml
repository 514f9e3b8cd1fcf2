version: 2
op: variance
summary: The mean squared deviation along some axes.
extends: reduction

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}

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
    out: laid_out(variance_over(source, axes, keep, 0), layout)

tests:
  call: paddle._C_ops.variance(x, axis, keepdim)
  formats: [pir]
  dtypes: [f32, f64]
  fed: {axis: []}
  examples:
    far-from-zero: {x: [3, 8], axis: [1], draw: {x: [100, 110]}}
    legacy-file:
      release: '3.3'
      op: legacy variance
      x: {values: [[1.0], [5.0]]}
      expect: {out: 4}
