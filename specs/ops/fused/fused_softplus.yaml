version: 2
op: fused_softplus
summary: A smooth ReLU, log(1 + exp(beta * x)) / beta, and the activation that was fused into it.
extends: unary
targets: [SoftPlus-4]

attrs:
  beta: {type: float, default: 1.0}
  threshold: {type: float, default: 20.0, ignore: The oneDNN kernel has none.}
  fuse_activation: {type: str, default: ''}
  fuse_alpha: {type: float, default: 0.0}
  fuse_beta: {type: float, default: 0.0}

names:
  - {format: pir, unregistered: Only the optimizer knows it.}

let:
  smooth: SoftPlus(x * beta) * (1 / beta)

rules:
  general:
    out: activated(smooth, fuse_activation, fuse_alpha, fuse_beta)

tests:
  call: >-
    legacy_op('fused_softplus', 'Out', X=x, beta=beta, threshold=1.0, fuse_activation='tanh',
    use_mkldnn=True)
  formats: [legacy]
  dtypes: [f32]
  vary: {beta: [1.0, 2.5]}
  examples:
    optimized-by-paddle-3:
      {release: '3.3', x: {values: [0.0]}, fuse_activation: tanh, expect: {out: [0.6]}}
