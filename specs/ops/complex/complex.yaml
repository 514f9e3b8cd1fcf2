op: complex
summary: Joins real and imaginary parts, which broadcast against each other.
targets: [Broadcast-3, ShapeOf-3]

inputs:
  real: {dtypes: [f32, f64]}
  imag: {dtypes: [f32, f64]}
outputs:
  out: {dtype: c64 if real.dtype == f32 else c128}

names:
  - {format: pir}
  - {format: legacy, real: X, imag: Y, out: Out}

rules:
  same_shape:
    when: known(real.shape + imag.shape) and real.shape == imag.shape
    out: complex(real, imag)
  broadcast:
    out: >-
      complex(Broadcast(real, ShapeOf(imag, output_type=i64), mode='bidirectional'),
      Broadcast(imag, ShapeOf(real, output_type=i64), mode='bidirectional'))

tests:
  call: |
    z = paddle.complex(real, imag)
    paddle.real(z), paddle.imag(z)
  vary:
    real: [[], [4], [2, 1, 4]]
    imag: [[], [4], [3, 1]]
  examples:
    same-shape: {real: [2, 3], imag: [2, 3]}
