version: 2
op: numel
summary: How many elements a tensor has.

inputs:
  x: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, op: size, x: Input, out: Out}

rules:
  # Until 2.5 the count was [1], not 0-D.
  one_element:
    when: recorded_rank(out) == 1
    out: const([x.size], i64)
  general:
    out: const(x.size, i64)

tests:
  call: paddle.numel(x)
  dtypes: [f32, i64, bool]
  vary:
    x: [[], [5], [2, 3, 4], [2, 0]]
  examples:
    one-element:
      release: '2.4'
      x: {values: [[1, 2, 3], [4, 5, 6]], dtype: i32}
      expect: {out: [6]}
