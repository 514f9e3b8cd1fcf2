version: 2
op: bitwise_right_shift
summary: >-
  Shifts bits down, bringing in the sign or zeros. A negative distance, or one beyond the dtype's
  width, shifts everything out.
extends: binary
targets: [BitwiseAnd-13, BitwiseRightShift-15]

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64]}
  y: {dtypes: [u8, i8, i16, i32, i64]}
attrs:
  is_arithmetic: {type: bool, default: true}

names:
  - {format: legacy, x: x, y: y, out: out, since: '3.0'}

let:
  width: '{u8: 8, i8: 8, i16: 16, i32: 32, i64: 64}[x.dtype]'
  distance: select(right < 0, width, min(right, width))
  moved: BitwiseRightShift(left, min(distance, 31))

rules:
  arithmetic:
    when: is_arithmetic
    out: moved
  logical:
    let:
      kept: width - cast(distance, i32)
      mask: select(kept > 31, -1, BitwiseRightShift(INT_MAX, 31 - min(kept, 31)))
      fits: True if x.dtype != i64 else (left >= 0) | (distance == 0) | (distance > 32)
    out: >-
      require(fits, BitwiseAnd(moved, cast(mask, x.dtype)),
      'a negative i64 that is shifted logically does not fit in 32 bits')

tests:
  call: paddle.bitwise_right_shift(x, y, is_arithmetic)
  formats: [pir]
  dtypes: [u8, i8, i16, i32]
  draw: {x: large, y: [-2, 18]}
  examples:
    full-width:
      x: {values: [[2147483647], [-5]], dtype: i32}
      y: {values: [0, 1, 30, 31, 32, -1], dtype: i32}
      vary: {is_arithmetic: [true, false]}
    logical-i16:
      x: {values: [[32767], [-5]], dtype: i16}
      y: {values: [0, 1, 15, 16], dtype: i16}
      is_arithmetic: false
    i64:
      x: {values: [[2147483647], [-5]], dtype: i64}
      y: {values: [0, 33, 63, 64, -1], dtype: i64}
      vary: {is_arithmetic: [true, false]}
    too-long:
      x: {values: [-5], dtype: i64}
      y: {values: [3], dtype: i64}
      is_arithmetic: false
      raises: does not fit in 32 bits
    legacy-file:
      release: '3.0'
      op: legacy bitwise_right_shift
      x: {values: [9, -5], dtype: i32}
      y: {values: 2, dtype: i32}
      expect: {out: [2, -2]}
