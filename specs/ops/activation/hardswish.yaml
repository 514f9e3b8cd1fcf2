version: 2
op: hardswish
summary: Multiplies each value by a hard sigmoid of it, whose constants an old file may set.
extends: real_or_complex
targets: [Clamp-1, HSwish-4]

attrs:
  threshold: {type: float, default: 6.0}
  scale: {type: float, default: 6.0}
  offset: {type: float, default: 3.0}

names:
  - {format: legacy, op: hard_swish, until: 2.5, sets: [honours_constants]}
  - {format: legacy, op: hard_swish, since: 2.5}

flags:
  honours_constants: Later kernels use 6, 6 and 3, whatever the attributes say.

rules:
  complex:                              # Paddle orders complex numbers by their real parts
    when: x.dtype in [c64, c128]
    out: x * select(x.real < -3, 0, select(x.real >= 3, 6, x + 3)) / 6
  own_constants:
    when: honours_constants and [threshold, scale, offset] != [6, 6, 3]
    out: x * Clamp(x + offset, min=0.0, max=threshold) / scale
  general:
    out: HSwish(x)

tests:
  call: F.hardswish(x)
  draw: {x: [-5, 5]}
  examples:
    complex:
      call: paddle.as_real(F.hardswish(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {shape: [24, 2], draw: [-5, 5]}
    complex-on-the-corners:
      call: paddle.as_real(F.hardswish(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: {values: [[-3.0, 1.0], [3.0, 1.0]]}
    special: {x: {shape: [16], draw: special}}
    old-constants:
      release: 2.4
      op: legacy hard_swish
      x: {values: [-3.0, -1.0, 1.0, 5.0]}
      threshold: 4.0
      scale: 5.0
      offset: 2.0
      expect: {out: [0.0, -0.2, 0.6, 4.0]}
    old-threshold-alone: {release: 2.4, x: {values: [6.0]}, threshold: 7.0, expect: {out: [7.0]}}
    old-scale-alone: {release: 2.4, x: {values: [7.0]}, scale: 7.0, expect: {out: [6.0]}}
    old-offset-alone: {release: 2.4, x: {values: [-1.0]}, offset: 4.0, expect: {out: [-0.5]}}
    ignored-constants:
      call: legacy_op('hard_swish', 'Out', X=x, threshold=4.0, scale=5.0, offset=2.0)
      formats: [legacy]
      x: [12]
