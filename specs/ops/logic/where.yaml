version: 2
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
    out: select(condition, x, y)

tests:
  call: paddle.where(condition, x, y)
  vary:
    condition: [[2, 3, 4]]
    x: [{shape: [2, 3, 4], dtype: f32}]
    y: [{shape: [2, 3, 4], dtype: f32}]
  examples:
    zero-d: {condition: [], x: {shape: [], dtype: i32}, y: {shape: [], dtype: i32}}
    broadcast: {condition: [3, 1], x: {shape: [4], dtype: f64}, y: {shape: [2, 1, 1], dtype: f64}}
    booleans:
      formats: [pir]
      condition: [9]
      x: {shape: [9], dtype: bool}
      y: {shape: [9], dtype: bool}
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
