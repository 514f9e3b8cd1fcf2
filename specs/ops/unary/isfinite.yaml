version: 2
op: isfinite
summary: Tells which values are neither infinite nor NaN.
extends: unary
targets: [IsFinite-10]

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8, i8, i16, i32, i64, c64, c128]}
outputs:
  out: {dtype: bool}

names:
  - {format: legacy, op: isfinite_v2}

rules:
  integer:
    when: x.dtype in INTEGERS
    out: filled(True, x.shape, bool)
  complex:
    when: x.dtype in [c64, c128]
    out: IsFinite(x.real) & IsFinite(x.imag)
  real:
    out: IsFinite(x)

tests:
  call: paddle.isfinite(x)
  dtypes: [f16, f32, f64, i32, i64]
  draw: {x: special}
  examples:
    special: {x: [16], dtypes: [f16, f32, f64]}
    largest: {x: {values: [3.4028234e38, -3.4028234e38], dtype: f32}}
    complex:
      call: paddle.isfinite(paddle.as_complex(x))
      dynamic: {x: [0]}
      formats: [pir]
      x: {values: [[1.0, 2.0], [.nan, 0.0], [0.0, .nan], [.inf, 1.0], [1.0, -.inf]], dtype: f32}
