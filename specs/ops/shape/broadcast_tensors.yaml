version: 2
op: broadcast_tensors
summary: Broadcasts tensors to the shape that they have in common.
partwise: true
targets: [Broadcast-3]

inputs:
  input: {type: tensors, dtypes: any}
outputs:
  out: {dtype: 'input[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, input: X, out: Out}

let:
  shape: joint_shape([item.shape for item in input])

rules:
  general:
    out: '[Broadcast(item, shape) for item in input]'

tests:
  call: paddle.broadcast_tensors(input)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    input: [[[2, 1, 4], [3, 1]], [[1], [2, 3], [2, 1]], [[2, 3], [2, 3]]]
