version: 2
op: bitwise_and
summary: The bits that are set in both elements.
extends: binary
targets: [BitwiseAnd-13, LogicalAnd-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64]}

rules:
  boolean:
    when: x.dtype == bool
    out: LogicalAnd(left, right)
  integer:
    out: BitwiseAnd(left, right)

tests:
  call: paddle.bitwise_and(x, y)
  dtypes: [bool, u8, i8, i16, i32, i64]
  draw: {x: large, y: large}
