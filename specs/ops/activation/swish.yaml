version: 2
op: swish
summary: Multiplies each value by its sigmoid, whose slope an old file may set.
extends: real_function
targets: [Swish-4]

attrs:
  beta: {type: float, default: 1.0}

names:
  - {format: legacy, until: 2.6, sets: [honours_beta]}
  - {format: legacy, since: 2.6}

flags:
  honours_beta: Later kernels use 1, whatever the attribute says.

rules:
  sloped:
    when: honours_beta
    out: Swish(x, beta)
  general:
    out: Swish(x)

tests:
  call: F.swish(x)
  examples:
    old-beta:
      release: 2.4
      op: legacy swish
      x: {values: [-1.0, 0.5]}
      beta: 2.0
      expect: {out: [-0.1192029, 0.3655293]}
    ignored-beta:
      call: legacy_op('swish', 'Out', X=x, beta=2.0)
      formats: [legacy]
      x: [12]
