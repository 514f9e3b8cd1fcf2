version: 2
op: allclose
summary: Whether every element is within an absolute plus a relative tolerance of its counterpart.
extends: closeness
targets: [ReduceLogicalAnd-1, Reshape-1]

rules:
  general:
    let:
      each: Reshape(close_to(x, y, rtol, atol, equal_nan), [-1])
    out: ReduceLogicalAnd(each, [0], keep_dims=recorded_rank(out) == 1)

tests:
  call: paddle.allclose(x, y, rtol, atol, equal_nan)
  vary:
    x: [{values: [1.0, 8.0]}, {values: [1.0, .nan]}]
    y: [{values: [1.5, 10.0]}, {values: [1.0, .nan]}]
    rtol: [0.0, 0.16]
    atol: [0.5, 2.0]
  examples:
    relative-to-the-second: {rtol: 0.16, atol: 0.5}
    equal-nan: {x: {values: .nan}, y: {values: .nan}, vary: {equal_nan: [false, true]}}
    integers:
      formats: [pir]
      x: {values: [100, 5], dtype: i64}
      y: {values: [110, 5], dtype: i64}
      vary: {rtol: [0.08, 0.09]}
    empty: {x: [2, 0], y: [2, 0], formats: [pir]}
    one-element: {release: '2.4', x: {values: [1.0]}, y: {values: [2.0]}, expect: {out: [false]}}
