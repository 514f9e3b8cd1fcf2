version: 2
op: conj
summary: The complex conjugate. Real tensors pass unchanged.

inputs:
  x: {dtypes: [f32, f64, f16, bf16, i32, i64, c64, c128]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: conjugate_if(x, x.dtype in [c64, c128])

tests:
  call: paddle.as_real(paddle.conj(paddle.complex(x[0], x[1])))
  dtypes: [f32, f64]
  vary:
    x: [[2], [2, 3, 4]]
  examples:
    real: {call: paddle.conj(x), dtypes: [i64]}
