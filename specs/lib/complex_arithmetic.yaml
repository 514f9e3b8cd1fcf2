version: 2
macros:
  complex_operand:
    summary: A tensor as a complex one. Legacy files may give an operator one of each.
    params: [x]
    targets: [Broadcast-3]
    rules:
      complex:
        when: x.dtype in [c64, c128]
        result: x
      real:
        result: complex(x, Broadcast(const(0, x.dtype), x.shape, mode='numpy'))

  complex_times:
    summary: Multiplies complex tensors element by element.
    params: [a, b]
    rules:
      general:
        result: complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)

  complex_over:
    summary: >-
      Divides complex tensors element by element. The divisor is scaled by its larger part first,
      so that its square neither overflows nor vanishes.
    params: [a, b]
    let:
      size: max(abs(b.real), abs(b.imag))
      conjugate: complex(b.real / size, -b.imag / size)
      numerator: complex_times(a, conjugate)
      denominator: b.real * conjugate.real - b.imag * conjugate.imag
    rules:
      general:
        result: complex(numerator.real / denominator, numerator.imag / denominator)
