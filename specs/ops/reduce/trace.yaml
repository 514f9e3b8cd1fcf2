version: 2
op: trace
summary: Adds up one diagonal of the matrices that two axes span.
extends: unary
partwise: true
targets: [ReduceSum-1, Transpose-1]

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
attrs:
  offset: {type: int, default: 0}
  axis1: {type: int, default: 0}
  axis2: {type: int, default: 1}

flags:
  sorts_axes: Before 3.1 the lower axis gave the rows, in whichever order the two were named.

names:
  - {format: pir, until: '3.1', sets: [sorts_axes]}
  - {format: pir, since: '3.1'}
  - format: legacy
    until: '3.1'
    sets: [sorts_axes]
    x: Input
    axis1: [axis1, dim1]                # the second names are from before 2.0
    axis2: [axis2, dim2]
  - {format: legacy, since: '3.1', x: Input}

let:
  rows, columns: sorted([axis1 % x.rank, axis2 % x.rank]) if sorts_axes else [axis1, axis2]
  diagonal: read_diagonal(Transpose(x, matrix_axes_last(x.rank, rows, columns)), offset)

rules:
  general:
    out: as_recorded(ReduceSum(diagonal, [-1], keep_dims=False), recorded_rank(out))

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
      expect: {out: [2]}
    axes-swapped: {x: [3, 4], offset: 1, axis1: 1, axis2: 0}
    axes-swapped-in-3-0:
      release: '3.0'
      attrs: {offset: 1, axis1: 1, axis2: 0}
      x: {values: [[1.0, 2.0], [3.0, 4.0]]}
      expect: {out: 2}
    axes-swapped-in-a-late-legacy-file:
      release: '3.1'
      op: legacy trace
      attrs: {offset: 1, axis1: 1, axis2: 0}
      x: {values: [[1.0, 2.0], [3.0, 4.0]]}
      expect: {out: 3}
