version: 2
op: nonzero
summary: The coordinates of the elements that are not zero, one row for each.
targets: [NonZero-3, Transpose-1]

inputs:
  condition: {dtypes: any}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, op: where_index, condition: Condition, out: Out}

rules:
  general:
    out: Transpose(NonZero(condition, output_type=i64), [1, 0])

tests:
  call: paddle.nonzero(condition)
  dtypes: [f32, f64, i32, i64, bool, i16]
  draw: {condition: repeating}
  vary: {condition: [[9], [3, 4], [2, 3, 1, 4]]}
  examples:
    nothing: {condition: {values: [[0, 0, 0]], dtype: i32}}
    special: {condition: {values: [.nan, 0, -0.0, 0.25, -.inf], dtype: f32}}
    empty: {condition: [0, 3], formats: [pir]}
