version: 2
macros:
  polynomial:
    summary: Horner's rule, with the coefficient of the highest power first.
    params: [x, coefficients]
    rules:
      general:
        result: 'fold(lambda total, item: x * total + item, coefficients[1:], coefficients[0])'

  largest_finite:
    summary: The largest finite value of a tensor as a number, or 0 if none is larger.
    params: [x]
    targets: [Concat-1, ReduceMax-1, Reshape-1]
    let:
      flat: Reshape(select(x < INF, x, 0), [-1])
    rules:
      general:
        result: float(ReduceMax(Concat(flat, [0.0], axis=0), [0]))

  log_one_plus:
    summary: log(1 + x), without the sum that would drop the digits of a small x.
    params: [x]
    targets: [Atanh-4, Log-1]
    rules:
      general:
        result: select(abs(x) < 0.5, Atanh(x / (x + 2)) * 2, Log(x + 1))

  inverse_erf:
    summary: The inverse error function between -1 and 1, by Giles's two polynomials (2010).
    params: [x]
    targets: [Log-1, Sqrt-1]
    let:
      depth: -Log((1 - x) * (1 + x))
      middle: >-
        polynomial(depth - 2.5, [2.81022636e-08, 3.43273939e-07, -3.5233877e-06, -4.39150654e-06,
        0.00021858087, -0.00125372503, -0.00417768164, 0.246640727, 1.50140941])
      tails: >-
        polynomial(Sqrt(depth) - 3, [-0.000200214257, 0.000100950558, 0.00134934322,
        -0.00367342844, 0.00573950773, -0.0076224613, 0.00943887047, 1.00167406, 2.83297682])
    rules:
      general:
        result: x * select(depth < 5, middle, tails)

  stirling_correction:
    summary: What log(gamma(z)) exceeds Stirling's formula by, for z of 4 or more.
    params: [z]
    rules:
      general:
        result: polynomial(1 / (z * z), [1 / 1260, -1 / 360, 1 / 12]) / z

  log_gamma_of_positive:
    summary: log(gamma(x)) by Stirling's series, at x + 4 where x is too small for it.
    params: [x]
    targets: [Log-1]
    let:
      z: select(x < 4, x + 4, x)
      skipped: select(x < 4, x * (x + 1) * (x + 2) * (x + 3), 1)
    rules:
      general:                          # the constant is log(2 pi) / 2 - 1 / 2
        result: (z - 0.5) * (Log(z) - 1) + 0.4189385332 + stirling_correction(z) - Log(skipped)

  log_gamma:
    summary: The logarithm of the gamma function's magnitude, by reflection for negative values.
    params: [x]
    targets: [Floor-1, Log-1, Round-5, Sin-1]
    let:
      direct: log_gamma_of_positive(abs(x))
      sine: Sin((x - Round(x, mode='half_to_even')) * PI)
      reflected: -Log(abs(sine) / PI) - Log(abs(x)) - direct
    rules:
      general:
        result: select(x > 0, direct, select(x == Floor(x), INF, reflected))

  log_gamma_slope:
    summary: The digamma function, by its series six steps further out, and by reflection.
    params: [x]
    targets: [Log-1, Round-5, Tan-1]
    let:
      positive: select(x < 0, 1 - x, x)
      z: positive + 6
      series: Log(z) - 0.5 / z - polynomial(1 / (z * z), [-1 / 120, 1 / 12]) / (z * z)
      direct: 'fold(lambda total, k: total - 1 / (positive + k), range(6), series)'
      fraction: x - Round(x, mode='half_to_even')
      reflected: select(fraction == 0, NAN, direct - PI / Tan(fraction * PI))
    rules:
      general:
        result: select(x < 0, reflected, direct)

  scaled_bessel_0:
    summary: >-
      The modified Bessel function I0 times exp(-|x|), by Abramowitz and Stegun's 9.8.1 and 9.8.2.
    params: [x]
    targets: [Exp-1, Sqrt-1]
    let:
      near: >-
        polynomial((x / 3.75) ** 2, [0.0045813, 0.0360768, 0.2659732, 1.2067492, 3.0899424,
        3.5156229, 1])
      far: >-
        polynomial(3.75 / abs(x), [0.00392377, -0.01647633, 0.02635537, -0.02057706, 0.00916281,
        -0.00157565, 0.00225319, 0.01328592, 0.39894228])
    rules:
      general:
        result: select(abs(x) < 3.75, near * Exp(-abs(x)), far / Sqrt(abs(x)))

  scaled_bessel_1:
    summary: >-
      The modified Bessel function I1 times exp(-|x|), by Abramowitz and Stegun's 9.8.3 and 9.8.4.
    params: [x]
    targets: [Exp-1, Sign-1, Sqrt-1]
    let:
      near: >-
        polynomial((x / 3.75) ** 2, [0.00032411, 0.00301532, 0.02658733, 0.15084934, 0.51498869,
        0.87890594, 0.5])
      far: >-
        polynomial(3.75 / abs(x), [-0.00420059, 0.01787654, -0.02895312, 0.02282967, -0.01031555,
        0.00163801, -0.00362018, -0.03988024, 0.39894228])
    rules:
      general:
        result: select(abs(x) < 3.75, x * near * Exp(-abs(x)), Sign(x) * far / Sqrt(abs(x)))
