version: 2
op: max_with_index
summary: The largest value along an axis, and where it first occurs.
extends: extreme_with_index
formats: [pir]

rules:
  general:
    let:
      found: extreme_and_position(x, dim, 'max', keepdim, flatten)
    values: found[0]
    indices: found[1]

tests:                                  # Paddle has this kernel only for GPUs
  examples:
    rows:
      release: '3.2'
      attrs: {dim: -1, keepdim: false, flatten: false}
      x: {values: [[5, 7, 7, 5]], dtype: f32}
      expect: {values: [7], indices: [1]}
    flattened:
      release: '3.2'
      attrs: {dim: 0, keepdim: true, flatten: true}
      x: {values: [[5, 7], [7, 5]], dtype: i64}
      expect: {values: [[7]], indices: [[1]]}
