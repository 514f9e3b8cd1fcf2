version: 2
op: minimum
summary: The smaller of each two elements.
extends: binary
targets: [Minimum-1]

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}

flags:
  spreads_nan: Since 3.1 a NaN in either operand gives NaN. Before, it gave the second operand.

names:
  - {format: pir, until: '3.1'}
  - {format: pir, since: '3.1', sets: [spreads_nan]}
  - {format: legacy, op: elementwise_min, until: '3.1'}
  - {format: legacy, op: elementwise_min, since: '3.1', sets: [spreads_nan]}

rules:
  nan_spreads:
    when: spreads_nan and x.dtype in FLOATS
    out: select(left != left, left, Minimum(left, right))
  general:
    out: Minimum(left, right)

tests:
  call: paddle.minimum(x, y)
  examples:
    legacy-axis:
      call: legacy_op('elementwise_min', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    large: {x: [9], y: [9], dtypes: [i64], draw: {x: large, y: large}}
    nan-in-3-0:
      release: '3.0'
      x: {values: [.nan, 2.0]}
      y: {values: [1.0, 1.0]}
      expect: {out: [1, 1]}
    nan-in-a-late-legacy-file:
      release: '3.1'
      op: legacy elementwise_min
      x: {values: [.nan, 2.0]}
      y: {values: [1.0, 1.0]}
      expect: {out: [.nan, 1]}
