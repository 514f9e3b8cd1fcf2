version: 2
op: sqrt
summary: The square root.
extends: real_or_complex
targets: [Sqrt-1]
limits:
  - The root of infinity is infinity. Paddle's vector instructions make NaN of it, except in a tail.

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_sqrt(x)
  real:
    out: Sqrt(x)

tests:
  call: paddle.sqrt(x)
  draw: {x: [-1, 9]}
  examples:
    complex:
      call: paddle.as_real(paddle.sqrt(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x:
        values: [[3.0, 4.0], [-3.0, 1.0], [-2.0, -5.0], [1.0, -2.0], [-4.0, 0.0], [-4.0, -0.0],
                 [0.0, 0.0]]
