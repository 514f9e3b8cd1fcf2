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
  - {format: legacy, op: fill_any_like, x: X, out: Out}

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
