version: 2
op: polygamma
summary: The n-th derivative of the digamma function.
extends: unary
targets: [Floor-1]

attrs:
  n: {type: int}

names:
  - {format: legacy, x: x, out: out}

macros:
  hurwitz_zeta:
    summary: >-
      The sum of (x + k) ** -s over all k from 0, for positive x: eight terms, and the rest by
      Euler and Maclaurin's formula.
    params: [x, s]
    targets: [ReduceSum-1]
    let:
      terms: (x[..., None] + const(range(8), x.dtype)) ** -s
      z: x + 8
      correction: s / 12 - s * (s + 1) * (s + 2) / 720 / (z * z)
      rest: z ** (1 - s) * (1 / (s - 1) + (0.5 + correction / z) / z)
    rules:
      general:
        result: ReduceSum(terms, [-1], keep_dims=False) + rest

let:
  s: n + 1
  fraction: x - Floor(x)
  above_zero: hurwitz_zeta(select(x < 0, fraction, x), s)
  below_zero: hurwitz_zeta(1 - fraction, s) - hurwitz_zeta(1 - x, s)
  finite: above_zero + select(x < 0, below_zero * (-1) ** s, 0)
  series: select(x == -INF, INF, select(x == INF, NAN, finite))    # as Paddle has them

rules:
  no_derivative:                        # the API writes `digamma` for 0
    when: n < 1
    refuse: its order is not positive
  general:
    out: series * ((-1) ** s * prod([float(k) for k in range(2, s)]))

tests:
  call: paddle.polygamma(x, n)
  draw: {x: [0.1, 12]}
  vary: {n: [1, 2, 3, 6]}
  examples:
    order-zero: {call: 'paddle._C_ops.polygamma(x, 0)', formats: [pir], refused: is not positive}
    negative: {x: {values: [-0.3, -2.6, -7.9, -30.25]}, vary: {n: [1, 2, 3]}}
    poles: {x: {values: [0.0, -1.0, -4.0, -.inf, .inf]}, vary: {n: [1, 2]}}
    digits:                             # magnified, since these values are below the tolerance
      call: (paddle.polygamma(x, 6) / rough - 1) * 20
      x: {values: [8.0, 12.0], dtype: f64}
      rough: {values: [-6.54e-4, -5.12e-5], dtype: f64}
