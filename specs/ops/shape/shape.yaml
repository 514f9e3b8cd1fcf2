version: 2
op: shape
summary: The dimensions of a tensor.

inputs:
  input: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
outputs:
  out: {dtype: i64 if wide else i32}

flags:
  wide: Paddle 3 exports `shape64`, which gives int64.

names:
  - {format: pir}
  - {format: pir, op: shape64, sets: [wide]}
  - {format: legacy, input: Input, out: Out}

rules:
  general:
    out: const(input.shape, i64 if wide else i32)

tests:
  call: paddle.shape(input)
  vary:
    input: [[], [4], [2, 3, 4]]
  examples:
    narrow: {call: paddle._C_ops.shape(input), formats: [pir], input: [2, 3]}
