# The CPU plugin saturates 8-bit arithmetic, and takes Divide, FloorMod and Power through f32,
# which rounds above 2^24. These macros give what C's integers would.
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
      divisor's sign. Dividing what the first quotient leaves over repairs its rounding.
    params: [a, b]
    targets: [Divide-1]
    let:
      rough: Divide(a, b, m_pythondiv=False)
      excess: a - rough * b
      repair: Divide(excess, b, m_pythondiv=False)
      rest: excess - repair * b
      too_high: cast(opposes(rest, b), a.dtype)
    rules:
      general:
        result: '[rough + repair - too_high, rest + too_high * b]'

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
      bits: select((exponent < 0) | (exponent > 31), BitwiseAnd(exponent, 1) + 2, exponent)
      squares: 'fold(lambda found, bit: [*found, found[-1] * found[-1]], range(4), [base])'
      power: >-
        prod([select(BitwiseAnd(bits, 2 ** bit) != 0, square, 1)
        for bit, square in enumerate(squares)])
    rules:
      general:
        result: power * cast((exponent >= 0) | (abs(base) == 1), base.dtype)
