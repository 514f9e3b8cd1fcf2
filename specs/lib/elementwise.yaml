version: 2
signatures:
  real_or_complex:
    summary: One real or complex tensor in, and one of the same shape and dtype out.
    inputs:
      x: {dtypes: [f16, f32, f64, c64, c128]}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir}
      - {format: legacy, x: X, out: Out}
    tests:
      dtypes: [f32, f64]
      vary:
        x: [[], [0, 3], [2, 3, 4]]

  real_function:
    summary: One real tensor in, and one of the same shape and dtype out.
    inputs:
      x: {dtypes: [f16, f32, f64]}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir}
      - {format: legacy, x: X, out: Out}
    tests:
      dtypes: [f32, f64]                # few of Paddle's CPU kernels take f16
      vary:
        x: [[], [0, 3], [2, 3, 4]]

  promoting_function:
    summary: One tensor in, and one of the same shape out, which is f32 for integers.
    inputs:
      x: {dtypes: [f16, f32, f64, i32, i64, c64, c128]}
    outputs:
      out: {dtype: f32 if x.dtype in INTEGERS else x.dtype}
    names:
      - {format: pir}
      - {format: legacy, x: X, out: Out}
    let:
      real: cast(x, f32) if x.dtype in INTEGERS else x
    tests:
      dtypes: [f32, f64, i32, i64]
      vary:
        x: [[], [0, 3], [2, 3, 4]]

macros:
  toward_zero:
    summary: Drops the fractions of a real tensor.
    params: [x]
    targets: [Ceiling-1, Floor-1]
    rules:
      general:
        result: select(x < 0, Ceiling(x), Floor(x))


  capped_log_softmax:
    summary: The logarithm of Paddle's softmax, in which no value lags the largest by more than 64.
    params: [x, axis]
    targets: [LogSoftmax-5, ReduceMax-1, ReduceSum-1]
    let:
      largest: ReduceMax(x, [axis], keep_dims=True)
      lags: x - largest
      # A row with NaN, +inf or nothing but -inf is all NaN in Paddle. Of the last, the plugin's
      # largest is the lowest finite f32.
      is_sound: (ReduceSum(lags, [axis], keep_dims=True) <= 0) & (largest > -3.4028234e38)
    rules:
      general:
        result: select(is_sound, LogSoftmax(max(lags, -64), axis=axis % x.rank), NAN)

  softmax_along:
    summary: The softmax along an axis. A 0-D tensor counts as a vector of one.
    params: [x, axis]
    targets: [Softmax-8]
    rules:
      scalar:
        when: x.rank == 0
        result: const(1, x.dtype)
      general:
        result: Softmax(x, axis=axis % x.rank)
