version: 2
op: nanmedian
summary: The middle value over some axes, among those that are not NaN.
extends: median

names:
  - {format: legacy, x: X, out: Out, medians: MedianIndex}

rules:
  general:
    let:
      found: middle_value(x, axis, keepdim, mode, True, recorded_rank(out))
    out: found[0]
    medians: found[1] if mode == 'min' else None

tests:
  call: paddle.nanmedian(x, axis, keepdim, mode)
  formats: [pir]                        # 2.6 crashes on its own export of this operator
  vary: {axis: [null, 0, -1]}
  examples:
    zero-d: {x: []}
    empty: {x: [0, 3], dtypes: [f32], vary: {axis: [null, 0, 1]}}
    two-axes: {x: [3, 4, 5], axis: [2, 0], mode: min}
    negative-integers: {x: {values: [-9, -4, -1, 0], dtype: i32}}
    large: {x: {values: [2000000001, 2000000005], dtype: i64}}
    nan:
      x: {values: [[1, .nan, 3, 2], [.nan, 0, .inf, .nan], [.nan, .nan, .nan, .nan]], dtype: f32}
      axis: 1
    nan-lower:
      x: {values: [[1, .nan, 3, 2], [.nan, 0, .inf, .nan], [.nan, .nan, .nan, .nan]], dtype: f32}
      axis: 1
      mode: min
    one-element:
      release: '2.4'
      attrs: {keepdim: false}
      x: {values: [[4, 1, 2]], dtype: f32}
      expect: {out: [2]}
      formats: [legacy]
