version: 2
op: flatten2
summary: A matrix whose rows run over the axes before `axis`, and whose columns over the rest.
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
attrs:
  axis: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, out: Out}
  - {format: legacy, op: flatten, until: 2.5, x: X, out: Out}

let:
  columns: prod(x.shape[axis:])

rules:
  scalar:
    when: x.rank == 0
    out: Reshape(x, [1])
  general:
    out: Reshape(x, [prod(x.shape[:axis]), columns])

tests:
  call: legacy_op('flatten2', 'Out XShape', X=x, axis=axis)[0]
  dtypes: [f32, f64, i32, i64, u8, i8]
  vary:
    x: [[2, 3, 4], [2, 1, 3, 5]]
    axis: [0, 1, 2, 3]
  examples:
    zero-d: {x: [], axis: 0}
    vector: {x: [3], vary: {axis: [0, 1]}}
    no-columns: {x: [2, 0, 3], axis: 1, dynamic: {x: [0]}}
    first-version:
      release: '1.8'
      op: flatten
      x: {values: [[[1, 2]], [[3, 4]]], dtype: i32}
      axis: 1
      expect: {out: [[1, 2], [3, 4]]}
