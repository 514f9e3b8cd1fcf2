version: 2
op: meshgrid
summary: Spreads each vector over the grid that all of them span, along its own axis.
partwise: true
targets: [Broadcast-3, Reshape-1]

inputs:
  inputs: {type: tensors, dtypes: any}
outputs:
  out: {dtype: 'inputs[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, inputs: X, out: Out}

let:
  grid: '[item.size for item in inputs]'
  upright: >-
    [Reshape(item, [-1] + [1] * (len(inputs) - 1 - i))
    for i, item in enumerate(inputs)]

rules:
  general:
    out: '[Broadcast(item, grid) for item in upright]'

tests:
  call: paddle.meshgrid(*inputs)
  dtypes: [f32, f64, i32, i64]
  vary:
    inputs: [[[2], [3]], [[4], [1], [2]], [[], [3]]]
  examples:
    empty: {inputs: [[2], [0]], formats: [pir]}
