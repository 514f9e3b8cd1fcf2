op: log_softmax
summary: The logarithm of the softmax along an axis.
extends: real_function
targets: [LogSoftmax-5, ReduceMax-1, ReduceSum-1]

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
      lags: x - largest
      # A row with NaN, +inf or nothing but -inf is all NaN in Paddle. Of the last, the plugin's
      # largest is the lowest finite f32.
      is_sound: (ReduceSum(lags, [axis], keep_dims=True) <= 0) & (largest > -3.4028234e38)
    out: select(is_sound, LogSoftmax(max(lags, -64), axis=axis % x.rank), NAN)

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
