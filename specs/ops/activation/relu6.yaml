version: 2
op: relu6
summary: Limits each value to the range from 0 to 6, or to an old file's own threshold.
extends: real_function
targets: [Clamp-1]

attrs:
  threshold: {type: float, default: 6.0}

names:
  - {format: legacy, until: 2.6, sets: [honours_threshold]}
  - {format: legacy, since: 2.6}

flags:
  honours_threshold: Later kernels use 6, whatever the attribute says.

rules:
  general:
    out: Clamp(x, min=0.0, max=threshold if honours_threshold else 6.0)

tests:
  call: F.relu6(x)
  draw: {x: [-3, 9]}
  examples:
    special: {x: {shape: [19], draw: special}}
    special-sum: {call: F.relu6(x + 1 + x), x: {shape: [19], draw: special}}
    old-threshold:
      release: 2.4
      op: legacy relu6
      x: {values: [-1.0, 2.0, 5.0]}
      threshold: 4.0
      expect: {out: [0.0, 2.0, 4.0]}
    ignored-threshold:
      call: legacy_op('relu6', 'Out', X=x, threshold=2.0)
      formats: [legacy]
      x: [12]
