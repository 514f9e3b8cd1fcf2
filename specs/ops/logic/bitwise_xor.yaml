version: 2
op: bitwise_xor
summary: The bits that are set in exactly one of two elements.
extends: binary
targets: [BitwiseXor-13, LogicalXor-2]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64]}
  y: {dtypes: [bool, u8, i8, i16, i32, i64]}

rules:
  boolean:
    when: x.dtype == bool
    out: LogicalXor(left, right)
  integer:
    out: BitwiseXor(left, right)

tests:
  call: paddle.bitwise_xor(x, y)
  dtypes: [bool, u8, i8, i16, i32, i64]
  draw: {x: large, y: large}
