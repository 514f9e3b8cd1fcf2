version: 2
op: bitwise_or
summary: The bits that are set in either element.
extends: binary
targets: [BitwiseOr-13, LogicalOr-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64]}

rules:
  boolean:
    when: x.dtype == bool
    out: LogicalOr(left, right)
  integer:
    out: BitwiseOr(left, right)

tests:
  call: paddle.bitwise_or(x, y)
  dtypes: [bool, u8, i8, i16, i32, i64]
  draw: {x: large, y: large}
