version: 2
op: as_complex
summary: Reads the pairs along the last axis as complex numbers.

inputs:
  x: {dtypes: [f32, f64]}
outputs:
  out: {dtype: c64 if x.dtype == f32 else c128}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: complex(x[..., 0], x[..., 1])

tests:
  call: |
    z = paddle.as_complex(x)
    paddle.real(z), paddle.imag(z)
  dynamic: {x: [0]}
  vary:
    x: [[5, 2], [3, 4, 2]]
  examples:
    one-number: {x: [2], dynamic: {x: []}}
