version: 2
op: acosh
summary: The inverse hyperbolic cosine.
extends: real_or_complex
targets: [Acosh-4]

rules:
  complex:
    when: x.dtype in [c64, c128]
    let:
      sine: complex_asin(x)
      angle: PI / 2 - sine.real
    out: complex(abs(sine.imag), select(x.imag < 0, -angle, angle))
  real:
    out: Acosh(x)

tests:
  call: paddle.acosh(x)
  draw: {x: [1, 9]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.acosh(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [12, 2], draw: [-3, 3]}
