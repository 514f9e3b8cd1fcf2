version: 2
op: stanh
summary: A hyperbolic tangent with a factor before it and another after.
extends: real_or_complex
targets: [Tanh-1]

attrs:
  scale_a: {type: float, default: 0.67}
  scale_b: {type: float, default: 1.7159}

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_tanh(x * scale_a) * scale_b
  real:
    out: Tanh(x * scale_a) * scale_b

tests:
  call: paddle.stanh(x, scale_a, scale_b)
  vary: {scale_a: [0.67, -2.0], scale_b: [1.7159, 0.4]}
  examples:
    complex:
      call: paddle.as_real(paddle.stanh(paddle.as_complex(x), scale_a, scale_b))
      dynamic: {x: [0]}
      x: [24, 2]
      formats: [pir]
