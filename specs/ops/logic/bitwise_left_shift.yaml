version: 2
op: bitwise_left_shift
summary: Shifts bits up. A negative distance, or one beyond the dtype's width, gives 0.
extends: binary
targets: [BitwiseLeftShift-15]

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64]}
  y: {dtypes: [u8, i8, i16, i32, i64]}
attrs:
  is_arithmetic: {type: bool, default: true, ignore: Both kinds of left shift bring in zeros.}

names:
  - {format: legacy, x: x, y: y, out: out, since: '3.0'}

let:
  distance: min(max(right, 0), 31)

rules:
  long:                                 # past 31 bits, one more is enough to overflow
    when: x.dtype == i64
    let:
      kept: select((right < 0) | (right > 63), 0, left)
    out: BitwiseLeftShift(BitwiseLeftShift(kept, distance), cast(right > 31, i64))
  general:
    out: select(distance == right, BitwiseLeftShift(left, distance), 0)

tests:
  call: paddle.bitwise_left_shift(x, y, is_arithmetic)
  formats: [pir]
  dtypes: [u8, i8, i16, i32, i64]
  vary: {is_arithmetic: [true, false]}
  draw: {y: [-2, 18]}
  examples:
    full-width: {x: {values: [[3], [-5]], dtype: i32}, y: {values: [0, 30, 31, 32], dtype: i32}}
    long:
      x: {values: [1, -1, 0, 5, 5], dtype: i64}
      y: {values: [30, 31, 40, 64, -1], dtype: i64}
    too-long:
      x: {values: [-1], dtype: i64}
      vary: {y: [{values: [32], dtype: i64}, {values: [63], dtype: i64}]}
      raises: does not fit in the 32 bits
    legacy-file:
      release: '3.0'
      op: legacy bitwise_left_shift
      x: {values: [3, -5], dtype: i32}
      y: {values: 2, dtype: i32}
      expect: {out: [12, -20]}
