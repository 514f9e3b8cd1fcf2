version: 2
op: complex
summary: Joins real and imaginary parts, which broadcast against each other.
targets: [Broadcast-3]

inputs:
  real: {dtypes: [f32, f64]}
  imag: {dtypes: [f32, f64]}
outputs:
  out: {dtype: c64 if real.dtype == f32 else c128}

names:
  - {format: pir}
  - {format: legacy, real: X, imag: Y, out: Out}

let:
  shape: joint_shape([real.shape, imag.shape])

rules:
  general:
    out: complex(Broadcast(real, shape), Broadcast(imag, shape))

tests:
  call: |
    z = paddle.complex(real, imag)
    paddle.real(z), paddle.imag(z)
  vary:
    real: [[], [4], [2, 1, 4]]
    imag: [[], [4], [3, 1]]
  examples:
    same-shape: {real: [2, 3], imag: [2, 3]}
