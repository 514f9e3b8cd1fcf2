op: trace
summary: Adds up one diagonal of the matrices that two axes span.
extends: unary
partwise: true

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
attrs:
  offset: {type: int, default: 0}
  axis1: {type: int, default: 0}
  axis2: {type: int, default: 1}

names:                                  # the axes were `dim1` and `dim2` before 2.0
  - {format: legacy, x: Input, axis1: [axis1, dim1], axis2: [axis2, dim2]}

let:
  row, column: '[laid_along(positions_below(x.shape[at]), at, x.rank) for at in [axis1, axis2]]'
  axes: sorted([axis1 % x.rank, axis2 % x.rank])
  diagonal: select(column - row == offset, x, 0)

rules:
  general:
    out: as_recorded(sum_over(diagonal, axes, False), recorded_rank(out))

tests:
  call: paddle.trace(x, offset, axis1, axis2)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[3, 4], [4, 2, 3]]
    offset: [0, 1, -2, 7]
    axis1: [0, -1]
    axis2: [1, 0]
  where: axis1 % len(x) != axis2
  examples:
    nan-elsewhere: {x: {values: [[1.0, .nan], [.inf, 2.0]]}}
    first-version:
      release: '1.8'
      attrs: {offset: 1, dim1: 1, dim2: 0}
      x: {values: [[1.0, 2.0], [3.0, 4.0]]}
      expect: {out: [3]}
