version: 2
signatures:
  closeness:
    summary: Two tensors of one shape, and how far apart their elements may be.
    inputs:
      x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
      y: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
      rtol: {type: float, default: 1e-5}
      atol: {type: float, default: 1e-8}
    attrs:
      equal_nan: {type: bool, default: false}
    outputs:
      out: {dtype: bool}
    names:
      - {format: pir}
      - {format: legacy, x: Input, y: Other, rtol: [Rtol, rtol], atol: [Atol, atol], out: Out}
    tests:
      dtypes: [f32, f64]
      fed: {rtol: [], atol: []}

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
    summary: Where one tensor is below another, or with `or_equal` not above it.
    params: [a, b, or_equal]
    rules:
      real_parts_first:
        when: a.dtype in [c64, c128]
        let:
          has_no_nan: (a.imag == a.imag) & (b.imag == b.imag)
          tie_break: a.imag <= b.imag if or_equal else a.imag < b.imag
        result: ((a.real < b.real) & has_no_nan) | ((a.real == b.real) & tie_break)
      real:
        result: a <= b if or_equal else a < b

  close_to:
    summary: Where `a` is within `atol` plus `rtol` times the magnitude of `b`.
    params: [a, b, rtol, atol, equal_nan]
    rules:
      complex:                          # Paddle's CPU kernel finds a NaN close to everything
        when: a.dtype in [c64, c128]
        let:
          is_same: (a.real == b.real) & (a.imag == b.imag)
          is_near: abs(a - b) <= atol + 1e-15 + rtol * abs(b)
          has_nan: '[(z.real != z.real) | (z.imag != z.imag) for z in [a, b]]'
        result: is_same | is_near | has_nan[0] | has_nan[1]
      integer:
        when: a.dtype not in FLOATS
        let:
          wide: i64 if a.dtype == i64 else i32
          distance: cast(abs(cast(a, wide) - cast(b, wide)), f32)
        result: distance <= atol + rtol * abs(cast(b, f32))
      real:
        let:
          is_close: (a == b) | (abs(a - b) <= atol + 1e-15 + rtol * abs(b))
        result: is_close | ((a != a) & (b != b)) if equal_nan else is_close

  holds_everywhere:
    summary: Whether all of a boolean tensor is true, as a 0-D tensor.
    params: [condition]
    targets: [ReduceLogicalAnd-1, Reshape-1]
    rules:
      general:
        result: ReduceLogicalAnd(Reshape(condition, [-1]), [0], keep_dims=False)
