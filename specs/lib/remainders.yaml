version: 2
# OpenVINO's Mod rounds a - trunc(a / b) * b at each step, so 1.0 % 0.1 is 0 rather than nearly 0.1.
macros:
  real_remainder:
    summary: >-
      C's fmod, which is exact and has the dividend's sign, by long division in steps of 12 bits.
      It is computed in f32.
    params: [a, b]
    targets: [LogicalNot-1, ReduceLogicalOr-1]
    let:
      dividend: abs(cast(a, f32))
      divisor: abs(cast(b, f32))
      high: leading_bits(divisor)
      low: divisor - high
      rest: >-
        loop(lambda step, left: long_division_step(left, divisor, high, low), 24,
        long_division_step(dividend, divisor, high, low),
        lambda left: ReduceLogicalOr((abs(left) >= divisor)[None], range(left.rank + 1)))
      size: select(dividend < divisor, dividend, select(rest < 0, rest + divisor, rest))
      overflows: >-
        (dividend >= divisor) & (dividend < INF) & (divisor > 0)
        & (dividend >= min(divisor, 1) * 1e34)
    rules:
      general:
        result: >-
          require(LogicalNot(overflows), select(a < 0, -size, size),
          'a dividend or a quotient is 1e34 or more, where the long division would overflow')

  long_division_step:
    summary: >-
      Takes away the multiple of the divisor that is nearest to 12 bits. Each product has two
      factors of 12 bits, so nothing is rounded.
    params: [dividend, divisor, high, low]
    targets: [Round-5]
    let:
      digit: Round(leading_bits(dividend / divisor), mode='half_to_even')
    rules:
      general:
        result: dividend - digit * high - digit * low

  leading_bits:
    summary: Rounds f32 values to 12 significant bits, by Veltkamp's splitting.
    params: [x]
    let:
      raised: x * 4097
    rules:
      general:
        result: raised - (raised - x)

  opposes:
    summary: Where a remainder is not zero and has the other sign than its divisor.
    params: [rest, divisor]
    rules:
      general:
        result: ((rest < 0) & (divisor > 0)) | ((rest > 0) & (divisor < 0))
