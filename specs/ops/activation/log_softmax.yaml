version: 2
op: log_softmax
summary: The logarithm of the softmax along an axis.
extends: real_function

attrs:
  axis: {type: int, default: -1}

rules:
  scalar:
    when: x.rank == 0
    out: const(0, x.dtype)
  general:
    out: capped_log_softmax(x, axis)

tests:
  call: F.log_softmax(x, axis)
  vary:
    x: [[5], [2, 3, 4], [2, 3, 4, 5]]
    axis: [-1, 0, 1, -2]
  where: -len(x) <= axis < len(x)
  examples:
    zero-d: {x: []}
    empty: {x: [0, 3], formats: [pir]}
    far-apart: {x: {shape: [3, 20], draw: [-60, 60]}, vary: {axis: [0, 1]}}
    masked: {x: {values: [[1.0, -.inf, 2.0], [-1e9, 0.5, -1e9], [-.inf, -.inf, -.inf]]}}
    unsound:
      x: {values: [[1, .nan, 2], [.nan, 1, 2], [1, .inf, 2], [1, 1, 1], [0, 3, 2]], dtype: f32}
      vary: {axis: [0, 1]}
