macros:
  truth_of:
    summary: Where a tensor of any dtype is not zero.
    params: [x]
    rules:
      boolean:
        when: x.dtype == bool
        result: x
      complex:
        when: x.dtype in [c64, c128]
        result: (x.real != 0) | (x.imag != 0)
      real:
        result: x != 0

  equality:
    summary: Where two tensors are equal, which for Paddle's reals means closer than a margin.
    params: [a, b, margin]
    rules:
      complex:
        when: a.dtype in [c64, c128]
        result: within(a.real, b.real, margin) & within(a.imag, b.imag, margin)
      real:
        when: a.dtype in [f32, f64]
        result: within(a, b, margin)
      exact:
        result: a == b

  within:
    summary: Where two reals are closer than a margin, or the same infinity.
    params: [a, b, margin]
    rules:
      general:
        result: (a == b) | (abs(a - b) < margin)

  precedes:
    summary: >-
      Where one tensor is below another, or with `or_equal` not above it. Complex values go by their
      real parts, and then by their imaginary parts.
    params: [a, b, or_equal]
    rules:
      complex:
        when: a.dtype in [c64, c128]
        let:
          has_no_nan: (a.imag == a.imag) & (b.imag == b.imag)
          tie_break: a.imag <= b.imag if or_equal else a.imag < b.imag
        result: ((a.real < b.real) & has_no_nan) | ((a.real == b.real) & tie_break)
      real:
        result: widened(a) <= widened(b) if or_equal else widened(a) < widened(b)
