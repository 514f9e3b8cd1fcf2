op: where
summary: Takes each element from one tensor or the other, as a condition says.
partwise: true

inputs:
  condition: {dtypes: [bool]}
  x: {dtypes: any}
  y: {dtypes: any}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: where_, overwrites: x}
  - {format: legacy, condition: Condition, x: X, y: Y, out: Out}

rules:
  general:
    out: exact_select(condition, x, y)

tests:
  call: paddle.where(condition, x, y)
  vary:
    condition: [[], [2, 3, 4]]
    x: [[], [2, 3, 4]]
    y: [[], [2, 3, 4]]
  where: condition == x == y
  examples:
    special:
      condition: [16]
      x: {shape: [16], dtype: f32, draw: special}
      y: {shape: [16], dtype: f32, draw: special}
    large-under-a-computed-condition:
      call: paddle.where(paddle.logical_not(condition), x, y)
      condition: [9]
      x: {shape: [9], dtype: i64, draw: large}
      y: {shape: [9], dtype: i64, draw: large}
    in-place:
      call: paddle._C_ops.where_(condition, paddle.assign(x), y)
      formats: [pir]
      condition: [9]
      x: [9]
      y: [9]
