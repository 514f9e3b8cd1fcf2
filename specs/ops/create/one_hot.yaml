version: 2
op: one_hot
summary: Adds a last axis that is 1 at each index and 0 elsewhere.
targets: [OneHot-1, Squeeze-1]

inputs:
  x: {dtypes: [i32, i64]}
  num_classes: {type: int, default: -1}
attrs:
  dtype: {type: dtype, default: f32}
  allow_out_of_range:
    type: bool
    default: false
    ignore: Such an index gives zeros, where Paddle does not raise an error.
outputs:
  out: {dtype: dtype}

flags:
  column: The first version takes indices with a last axis of size 1, which it replaces.

names:
  - {format: pir}
  - {format: legacy, op: one_hot_v2, x: X, num_classes: [depth_tensor, depth], out: Out}
  - {format: legacy, until: 2.5, x: X, num_classes: [depth_tensor, depth], out: Out, sets: [column]}

let:
  indices: Squeeze(x, [-1]) if column else x

rules:
  general:
    out: OneHot(indices, num_classes, const(1, dtype), const(0, dtype), axis=-1)

tests:
  call: F.one_hot(x, num_classes)
  draw: {x: [0, 3]}
  vary:
    x: [[5], [2, 3], [4, 1], []]
    num_classes: [4, 7]
  examples:
    empty: {x: [0, 2]}
    first-version:
      release: '1.8'
      op: one_hot
      attrs: {allow_out_of_range: true}
      x: {values: [[1], [-1], [2], [0]], dtype: i64}
      num_classes: 2
      dtype: i64
      expect: {out: [[0, 1], [0, 0], [0, 0], [1, 0]]}
