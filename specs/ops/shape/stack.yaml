version: 2
op: stack
summary: Joins tensors of one shape along a new axis.
partwise: true
targets: [Concat-1, Unsqueeze-1]

inputs:
  x: {type: tensors, dtypes: any}
attrs:
  axis: {type: int, default: 0}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Y}

rules:
  general:
    out: Concat(*[Unsqueeze(item, [axis]) for item in x], axis=axis)

tests:
  call: paddle.stack(x, axis)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[[2, 3], [2, 3], [2, 3]], [[], []], [[4]]]
    axis: [0, -1]
  examples:
    middle: {vary: {axis: [1, -2]}}
    empty: {x: [[0, 3], [0, 3]], axis: 1, formats: [pir]}
