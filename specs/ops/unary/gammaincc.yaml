version: 2
op: gammaincc
summary: The share of the gamma function of x that lies beyond y, the regularized upper integral.
targets: [Exp-1, Log-1, Sqrt-1]

inputs:
  x: {dtypes: [f32, f64]}
  y: {dtypes: [f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, since: 3.0}

macros:
  gamma_tails_step:
    summary: Prepends term k to the series of the lower integral and the fraction of the upper.
    params: [x, y, k, tails]
    let:
      series, fraction: tails
    rules:
      general:
        result: '[1 + series * y / (x + k), (k - x) * k / (y - x + (2 * k + 1) - fraction)]'

let:
  # The weight is y ** x * exp(-y) / gamma(x). For a large x, Stirling's formula cancels its terms.
  excess: (y - x) / x
  log_weight: >-
    select(x < 4, x * Log(y) - y - log_gamma_of_positive(x),
    x * (log_one_plus(excess) - excess) + Log(x / (2 * PI)) * 0.5 - stirling_correction(x))
  weight: Exp(log_weight)
  terms: int(largest_finite(Sqrt(x)) * 6) + 30
  zeros: filled(0, excess.shape, x.dtype)
  series, fraction: >-
    loop(lambda i, tails: gamma_tails_step(x, y, float(terms - i), tails), terms, [zeros, zeros])
  share: select(y < x + 1, 1 - weight * series / x, weight / (y - x + 1 - fraction))

rules:
  general:
    out: select((x <= 0) | (y <= 0), 1, share)   # NaN for an infinite y, as in Paddle

tests:
  formats: [pir]
  call: paddle.gammaincc(x, y)
  draw: {x: [0.1, 9], y: [0, 12]}
  vary: {x: [[5], [3, 8]], y: [[5], [3, 8]]}
  where: x == y
  examples:
    edges:
      x: {values: [0.0, 1.0, 0.01, 2.0, 30.0, 2.0, 30.0]}
      y: {values: [1.0, 0.0, 1.02, 200.0, 0.1, .inf, .inf]}
    large:
      x: {shape: [12], dtype: f64, draw: [950, 1050]}
      y: {shape: [12], dtype: f64, draw: [950, 1050]}
    legacy:
      release: 3.3
      op: legacy gammaincc
      x: {values: [1.0, 2.0]}
      y: {values: [0.5, 4.0]}
      expect: {out: [0.6065307, 0.0915782]}
