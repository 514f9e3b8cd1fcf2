version: 2
op: nonzero
summary: The coordinates of the elements that are not zero, one row for each.
targets: [NonZero-3, Transpose-1]

inputs:
  condition: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, op: where_index, condition: Condition, out: Out}

let:
  marks: truth_of(condition) if condition.dtype in [c64, c128] else condition

rules:
  general:
    out: Transpose(NonZero(marks, output_type=i64), [1, 0])

tests:
  call: paddle.nonzero(condition)
  dtypes: [f32, f64, i32, i64, bool, i16]
  draw: {condition: repeating}
  vary: {condition: [[9], [3, 4], [2, 3, 1, 4]]}
  examples:
    complex:
      call: paddle.nonzero(paddle.as_complex(condition))
      condition: [12, 2]
      dynamic: {condition: [0]}
      formats: [pir]
    nothing: {condition: {values: [[0, 0, 0]], dtype: i32}}
    special: {condition: {values: [.nan, 0, -0.0, 0.25, -.inf], dtype: f32}}
    empty: {condition: [0, 3], formats: [pir]}
