op: log_softmax
summary: The logarithm of the softmax along an axis.
extends: real_function
targets: [LogSoftmax-5, ReduceMax-1]

attrs:
  axis: {type: int, default: -1}

rules:
  scalar:
    when: x.rank == 0
    out: const(0, x.dtype)
  # Paddle's CPU kernel lets no value lag the largest by more than 64.
  general:
    let:
      largest: ReduceMax(x, [axis], keep_dims=True)
      # The plugin's largest of nothing but -inf is the lowest finite f32, and Paddle gives NaN.
      least: select(largest > -3.4028234e38, const(-64, x.dtype), -INF)
    out: LogSoftmax(max(least, x - largest), axis=axis % x.rank)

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
