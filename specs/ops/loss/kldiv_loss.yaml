version: 2
op: kldiv_loss
summary: The Kullback-Leibler divergence of log-probabilities from a target.
extends: loss
targets: [Exp-1, Log-1]

attrs:
  reduction: {type: str, default: mean, only: [none, mean, sum, batchmean]}
  log_target: {type: bool, default: false}

names:
  - {format: pir, operands: [x, label], input: x}
  - {format: legacy, input: X, label: Target, out: Loss}

let:
  losses: >-
    Exp(label) * (label - input) if log_target
    else select(label <= 0, 0, label * (Log(label) - input))

rules:
  general:
    out: reduced_loss(losses, reduction, recorded_rank(out))

tests:
  call:
    pir: paddle._C_ops.kldiv_loss(input, label, reduction, log_target)
    legacy: |
      legacy_op('kldiv_loss', dict(Loss=input.dtype), X=input, Target=label, reduction=reduction)
  examples:
    zero-target:
      call: F.kl_div(input, label, 'none')
      label: {values: [0.0, 0.5, 0.25, 0.0, 0.25]}
    one-element:
      release: '2.4'
      attrs: {reduction: sum}
      input: {values: [-1.0, -2.0]}
      label: {values: [1.0, 1.0]}
      expect: {out: [3.0]}
