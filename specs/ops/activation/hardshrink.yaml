version: 2
op: hardshrink
summary: Zeroes the values that are nearer to zero than a threshold.
extends: real_function

attrs:
  threshold: {type: float, default: 0.5}

names:
  - {format: pir, since: 3.2, sets: [keeps_threshold]}
  - {format: pir, until: 3.2}
  - {format: legacy, op: hard_shrink, until: 3.2}
  - {format: legacy, op: hard_shrink, since: 3.2, sets: [keeps_threshold]}

flags:
  keeps_threshold: Earlier releases also zero the values that lie exactly on the threshold.

rules:
  general:
    out: select(abs(x) < threshold if keeps_threshold else abs(x) <= threshold, 0, x)

tests:
  call: F.hardshrink(x, threshold)
  draw: {x: halves}
  vary: {threshold: [0.5, 2.0]}
  examples:
    special: {x: {shape: [16], draw: special}}
    pir-3-1:
      release: 3.1
      op: pir hardshrink
      x: {values: [-0.5, 0.5, 0.75]}
      expect: {out: [0.0, 0.0, 0.75]}
    legacy-3-2:
      release: 3.2
      op: legacy hard_shrink
      x: {values: [-0.5, 0.5, 0.25]}
      expect: {out: [-0.5, 0.5, 0.0]}
