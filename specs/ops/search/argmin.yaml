version: 2
op: argmin
summary: Where the first smallest value lies, along an axis or in the flattened tensor.
extends: arg_extreme

names:
  - {format: legacy, op: arg_min}

rules:
  general:
    out: extreme_position(x, axis, 'min', keepdims, flatten, dtype, recorded_rank(out))

tests:
  call: paddle.argmin(x, axis, keepdims, dtype)
  examples:
    zero-d: {x: [], axis: null}
    special: {x: [9, 4], axis: 1, draw: {x: special}}
    large: {x: {values: [2000000001, 2000000002, 2000000000], dtype: i64}}
    long-ties: {x: [2, 70, 19], axis: 1}
    one-element:
      release: '2.4'
      attrs: {axis: 0}
      x: {values: [6, 7, 5], dtype: i32}
      expect: {out: [2]}
