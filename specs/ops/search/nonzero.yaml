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
  scalar:
    when: condition.rank == 0
    out: true_positions(condition[None])[:, None][:, :0]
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
    zero-d: {condition: {values: 2, dtype: i32}, formats: [pir]}
    empty: {condition: [0, 3], formats: [pir]}
