version: 2
macros:
  complex_modulus:
    summary: The distance from zero, scaled so that the squares neither overflow nor vanish.
    params: [z]
    targets: [Sqrt-1]
    let:
      a, b: '[abs(z.real), abs(z.imag)]'
      larger: select(a > b, a, b)
      ratio: select(a == b, 1, select(a > b, b, a) / max(larger, 1.2e-38))
    rules:
      general:
        result: larger * Sqrt(ratio * ratio + 1)

  complex_argument:
    summary: The angle from the positive real axis, from -pi to pi.
    params: [z]
    rules:
      general:
        result: polar_angle(z.imag, z.real)

  complex_exp:
    summary: Raises e to complex powers.
    params: [z]
    targets: [Cos-1, Sin-1]
    let:
      size: exponential(z.real)
    rules:
      general:
        result: complex(size * Cos(z.imag), size * Sin(z.imag))

  complex_log:
    summary: The principal logarithm, times a real factor.
    params: [z, factor]
    targets: [Log-1]
    rules:
      general:
        result: >-
          complex(scaled(Log(complex_modulus(z)), factor), scaled(complex_argument(z), factor))

  complex_sqrt:
    summary: The principal square root. Its smaller part comes by division, which cancels nothing.
    params: [z]
    targets: [Sqrt-1]
    let:
      larger: Sqrt((complex_modulus(z) + abs(z.real)) * 0.5)
      smaller: select(larger == 0, 0, abs(z.imag) * 0.5 / larger)
      height: select(z.real < 0, larger, smaller)
    rules:
      general:
        result: complex(select(z.real < 0, smaller, larger), height * sign_factor(z.imag))

  complex_reciprocal:
    summary: Divides 1 by a complex tensor.
    params: [z]
    rules:
      general:
        result: complex_over(complex(const(1, z.real.dtype), const(0, z.real.dtype)), z)

  complex_sigmoid:
    summary: The logistic function of a complex tensor.
    params: [z]
    let:
      power: complex_exp(complex(-z.real, -z.imag))
    rules:
      general:
        result: complex_reciprocal(complex(power.real + 1, power.imag))

  complex_tanh:
    summary: The hyperbolic tangent, from the real tangents of the parts, which do not overflow.
    params: [z]
    targets: [Tan-1, Tanh-1]
    let:
      a, b: '[Tanh(z.real), Tan(z.imag)]'
    rules:
      general:
        result: complex_over(complex(a, b), complex(const(1, a.dtype), a * b))

  quarter_turn:
    summary: >-
      Multiplies by i times a direction of 1 or -1. That leads from the circular functions to the
      hyperbolic.
    params: [z, direction]
    rules:
      general:
        result: complex(scaled(z.imag, -direction), scaled(z.real, direction))

  complex_sinh:
    summary: The hyperbolic sine of a complex tensor.
    params: [z]
    targets: [Cos-1, Cosh-1, Sin-1, Sinh-1]
    rules:
      general:
        result: complex(Sinh(z.real) * Cos(z.imag), Cosh(z.real) * Sin(z.imag))

  complex_cosh:
    summary: The hyperbolic cosine of a complex tensor.
    params: [z]
    targets: [Cos-1, Cosh-1, Sin-1, Sinh-1]
    rules:
      general:
        result: complex(Cosh(z.real) * Cos(z.imag), Sinh(z.real) * Sin(z.imag))

  complex_asin:
    summary: The principal inverse sine, by Kahan's formula from the roots of 1 - z and 1 + z.
    params: [z]
    targets: [Asinh-4]
    let:
      a: complex_sqrt(complex(1 - z.real, -z.imag))
      b: complex_sqrt(complex(1 + z.real, z.imag))
    rules:
      general:
        result: >-
          complex(complex_argument(complex(a.real * b.real - a.imag * b.imag, z.real)),
          Asinh(a.real * b.imag - a.imag * b.real))

  complex_atanh:
    summary: The principal inverse hyperbolic tangent, half of log(1 + z) - log(1 - z).
    params: [z]
    let:
      above: complex_log(complex(1 + z.real, z.imag), 0.5)
      below: complex_log(complex(1 - z.real, -z.imag), 0.5)
    rules:
      general:
        result: complex(above.real - below.real, above.imag - below.imag)
