version: 2
macros:
  complex_exp:
    summary: Raises e to complex powers.
    params: [z]
    targets: [Cos-1, Exp-1, Sin-1]
    rules:
      general:
        result: complex(Cos(z.imag), Sin(z.imag)) * Exp(z.real)

  complex_log:
    summary: The principal logarithm.
    params: [z]
    targets: [Log-1]
    rules:
      general:
        result: complex(Log(abs(z)), polar_angle(z.imag, z.real))

  complex_sqrt:
    summary: The principal square root. Its smaller part comes by division, which cancels nothing.
    params: [z]
    targets: [Sqrt-1]
    let:
      larger: Sqrt((abs(z) + abs(z.real)) * 0.5)
      smaller: select(larger == 0, 0, abs(z.imag) * 0.5 / larger)
      height: select(z.real < 0, larger, smaller)
    rules:
      general:
        result: complex(select(z.real < 0, smaller, larger), height * sign_factor(z.imag))

  complex_sigmoid:
    summary: The logistic function of a complex tensor.
    params: [z]
    rules:
      general:
        result: 1 / (complex_exp(-z) + 1)

  complex_tanh:
    summary: The hyperbolic tangent, from the real tangents of the parts, which do not overflow.
    params: [z]
    targets: [Tan-1, Tanh-1]
    let:
      a, b: '[Tanh(z.real), Tan(z.imag)]'
    rules:
      general:
        result: complex(a, b) / complex(const(1, a.dtype), a * b)

  quarter_turn:
    summary: >-
      Multiplies by i times a direction of 1 or -1. That leads from the circular functions to the
      hyperbolic.
    params: [z, direction]
    rules:
      general:
        result: complex(z.imag * -direction, z.real * direction)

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
      a: complex_sqrt(1 - z)
      b: complex_sqrt(1 + z)
    rules:
      general:
        result: >-
          complex(polar_angle(z.real, a.real * b.real - a.imag * b.imag),
          Asinh(a.real * b.imag - a.imag * b.real))

  complex_atanh:
    summary: The principal inverse hyperbolic tangent.
    params: [z]
    rules:
      general:
        result: (complex_log(1 + z) - complex_log(1 - z)) * 0.5
