version: 2
op: softplus
summary: A smooth ReLU, log(1 + exp(beta * x)) / beta, which is x where beta * x passes a threshold.
extends: real_or_complex
targets: [SoftPlus-4]

attrs:
  beta: {type: float, default: 1.0}
  threshold: {type: float, default: 20.0}

let:
  steepened: x * beta
  smooth: SoftPlus(steepened) * (1 / beta)

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: select(steepened.real > threshold, x, complex_log(complex_exp(steepened) + 1) * (1 / beta))
  high_threshold:                       # so far out, the curve and x are the same f32
    when: threshold >= 15
    out: smooth
  low_threshold:
    out: select(steepened > threshold, x, smooth)

tests:
  call: F.softplus(x, beta, threshold)
  vary: {beta: [1.0, 2.5, -0.5], threshold: [20.0, 1.0]}
  where: abs(beta) > 0.1
  examples:
    complex:
      call: paddle.as_real(F.softplus(paddle.as_complex(x), beta, threshold))
      dynamic: {x: [0]}
      x: [24, 2]
      vary: {beta: [1.0, 2.5], threshold: [20.0, 1.0]}
    special: {x: {shape: [16], draw: special}}
    on-the-threshold: {x: {values: [0.5, 1.0, 1.5]}, threshold: 1.0}
    large: {x: {shape: [24], draw: [-120, 120]}}
