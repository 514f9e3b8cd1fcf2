version: 2
op: mish
summary: Multiplies each value by the hyperbolic tangent of its softplus.
extends: real_function
targets: [Mish-4, SoftPlus-4, Tanh-1]

attrs:
  threshold: {type: float, default: 20.0}

names:
  - {format: pir, threshold: lambda}

rules:
  high_threshold:                       # so far out, the tangent is 1 either way
    when: threshold >= 10
    out: Mish(x)
  low_threshold:
    out: x * Tanh(select(x > threshold, x, SoftPlus(x)))

tests:
  call: F.mish(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    low-threshold:
      call:
        pir: paddle._C_ops.mish(x, 1.0)
        legacy: legacy_op('mish', 'Out', X=x, threshold=1.0)
      x: {values: [-2.0, 0.5, 1.0, 1.25, 3.0]}
