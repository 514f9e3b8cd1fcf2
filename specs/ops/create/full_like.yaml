version: 2
op: full_like
summary: A tensor of another's shape with one value throughout.

inputs:
  x: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
  value: {type: number, default: 0.0}
attrs:
  dtype: {type: dtype, optional: true}
outputs:
  out: {dtype: dtype or x.dtype}

names:
  - {format: pir}
  - {format: pir, op: fill}
  - {format: legacy, op: fill_any_like, x: X, out: Out}
  - {format: legacy, op: fill_any, x: X, out: Out}
  - {format: legacy, op: fill_zeros_like, x: X, out: Out}
  - {format: legacy, op: fill_zeros_like2, x: X, out: Out, defaults: {dtype: f32}}

rules:
  general:
    out: filled(value, x.shape, dtype or x.dtype)

tests:
  call: paddle.full_like(x, value, dtype)
  dtypes: [f32, f64, i32, i64, bool]
  fed: {value: []}
  vary:
    x: [[], [2, 3], [0, 2]]
    value: [0, 1, -2.5]
    dtype: [null, f32, i64, bool]
  examples:
    non-finite: {x: [2], vary: {value: [.inf, -.inf]}}
    fill:
      call:
        pir: paddle._C_ops.fill_(x, value)
        legacy: legacy_op('fill_any', 'Out', X=x, value=value)
      x: [2, 3]
      value: -2.5
    fed-value:
      call: paddle._C_ops.full_like(x, value, paddle.float32, paddle.CPUPlace())
      formats: [pir]
      x: [2, 3]
      value: {values: [1.5], dtype: f32}
    zeros:
      call: legacy_op(spelling, 'Out', X=x)
      formats: [legacy]
      x: [2, 3]
      vary: {spelling: [fill_zeros_like, fill_zeros_like2]}
