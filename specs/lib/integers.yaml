version: 2
# The CPU plugin saturates 8-bit arithmetic, and takes Power through f32, which rounds above 2^24.
# These macros give what C's integers would.
macros:
  widened:
    summary: Booleans and short integers as i32, to compute with. `narrowed` undoes it.
    params: [x]
    rules:
      short:
        when: x.dtype in [bool, u8, i8, i16]
        result: cast(x, i32)
      unchanged:
        result: x

  narrowed:
    summary: Takes a `widened` result back to its dtype, wrapping around on overflow.
    params: [x, dtype]
    targets: [BitwiseAnd-13]
    rules:
      unchanged:
        when: x.dtype == dtype
        result: x
      boolean:
        when: dtype == bool
        result: x != 0
      unsigned:
        when: dtype == u8
        result: cast(BitwiseAnd(x, 255), u8)
      signed:
        let:
          half: 128 if dtype == i8 else 32768
        result: cast(BitwiseAnd(x + half, 2 * half - 1) - half, dtype)

  floor_divmod:
    summary: >-
      The quotient of two i32 or i64 tensors, rounded down, and the remainder, which has the
      divisor's sign.
    params: [a, b]
    rules:
      general:
        result: '[a // b, a % b]'

  truncated_quotient:
    summary: The quotient of two i32 or i64 tensors, rounded toward zero.
    params: [a, b]
    let:
      quotient, rest: floor_divmod(a, b)
    rules:
      general:
        result: quotient + cast((quotient < 0) & (rest != 0), a.dtype)

  power_by_squaring:
    summary: >-
      Raises an i32 or i64 tensor to the powers in another. A negative power leaves a fraction,
      which rounds to 0 unless the base is 1 or -1.
    params: [base, exponent]
    targets: [BitwiseAnd-13]
    let:
      # Beyond five bits only the bases -1, 0 and 1 stay in range, and for them parity decides.
      bits: select((exponent < 0) | (exponent > 31), BitwiseAnd(exponent, 1) + 32, exponent)
      whole: select((exponent >= 0) | (base == 1) | (base == -1), base, 0)
      # A square that is not needed must not overflow.
      squares: >-
        fold(lambda found, bit: [*found, select(bits >= 2 ** bit, found[-1], 0) * found[-1]],
        range(1, 6), [whole])
    rules:
      general:
        result: >-
          prod([select(BitwiseAnd(bits, 2 ** bit) != 0, square, 1)
          for bit, square in enumerate(squares)])
