version: 2
op: imag
summary: The imaginary part of a complex tensor.

inputs:
  x: {dtypes: [c64, c128]}
outputs:
  out: {dtype: x.real.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: x.imag

tests:
  call: paddle.imag(paddle.complex(x[0], x[1]))
  dtypes: [f32, f64]
  vary:
    x: [[2], [2, 3, 4]]
