version: 2
op: bitwise_not
summary: Inverts every bit.
extends: unary
targets: [BitwiseNot-13, LogicalNot-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64]}

rules:
  boolean:
    when: x.dtype == bool
    out: LogicalNot(x)
  integer:
    out: BitwiseNot(x)

tests:
  call: paddle.bitwise_not(x)
  draw: {x: large}
