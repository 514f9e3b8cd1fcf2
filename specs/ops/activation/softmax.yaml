version: 2
op: softmax
summary: Exponentiates, and scales the values along an axis so that they add up to 1.
extends: real_function
limits:
  - A row with NaN or +inf can come out as zeros beside NaN, where Paddle's is mostly all NaN.

attrs:
  axis: {type: int, default: -1}
  data_format: {type: str, optional: true, ignore: A layout hint for oneDNN.}

rules:
  general:
    out: softmax_along(x, axis)

tests:
  call: F.softmax(x, axis)
  vary:
    x: [[5], [0, 3], [2, 3, 4], [2, 3, 4, 5]]
    axis: [-1, 0, 1, -2]
  where: -len(x) <= axis < len(x)
  examples:
    zero-d: {x: []}
    large: {x: {shape: [3, 20], draw: large}}
    masked: {x: {values: [[1.0, -.inf, 2.0], [-1e9, 0.5, -1e9], [-.inf, -.inf, -.inf]]}}
