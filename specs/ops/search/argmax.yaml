version: 2
op: argmax
summary: Where the first largest value lies, along an axis or in the flattened tensor.
extends: arg_extreme

names:
  - {format: legacy, op: arg_max}

rules:
  general:
    out: extreme_position(x, axis, 'max', keepdims, flatten, dtype, recorded_rank(out))

tests:
  call: paddle.argmax(x, axis, keepdims, dtype)
  examples:
    zero-d: {x: [], axis: null}
    special: {x: [9, 4], axis: 1, draw: {x: special}}
    large: {x: {values: [2000000001, 2000000002, 2000000000], dtype: i64}}
    long-ties: {x: [2, 70, 19], axis: 1}
    one-element:
      release: '2.4'
      attrs: {axis: 0}
      x: {values: [6, 7, 5], dtype: i32}
      expect: {out: [1]}
    empty:
      release: '3.3'
      op: legacy arg_max
      attrs: {axis: 0}
      x: [0, 2]
      dynamic: {x: []}
      expect: {out: [0, 0]}
