version: 2
op: median
summary: The middle value over some axes, or NaN where there is one among them.
extends: median
formats: [pir]

rules:
  general:
    let:
      found: middle_value(x, axis, keepdim, mode, False, recorded_rank(out))
    out: found[0]
    medians: found[1] if mode == 'min' else None

tests:
  call: paddle.median(x, axis, keepdim, mode)
  formats: [pir]
  vary: {axis: [null, 0, -1]}
  examples:
    zero-d: {x: []}
    empty: {x: [0, 3], dtypes: [f32], vary: {axis: [null, 0, 1]}}
    no-integers: {x: [0, 3], dtypes: [i32], axis: 0, mode: min}
    nan:
      x: {values: [[1, .nan, 3, .nan], [.inf, 0, 2, -.inf]], dtype: f32}
      axis: 1
      mode: min
