version: 2
op: multiplex
summary: Takes each row from the tensor that its index names.
partwise: true
targets: [Concat-1, GatherND-8]

inputs:
  inputs: {type: tensors, dtypes: any}
  index: {dtypes: [i32, i64]}
outputs:
  out: {dtype: 'inputs[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, inputs: X, index: Ids, out: Out}

let:
  stacked: Concat(*[item[None] for item in inputs], axis=0)
  rows: count_up(index.shape[0], i64)[:, None]

rules:
  general:
    out: GatherND(stacked, Concat(cast(index, i64), rows, axis=1))

tests:
  call: paddle.multiplex(inputs, index)
  dtypes: [f32, f64, i32, i64]
  dynamic: {index: [0]}
  vary:
    inputs: [[[4, 2], [4, 2], [4, 2]], [[4, 2, 3], [4, 2, 3], [4, 2, 3]]]
    index: [{values: [[2], [0], [1], [2]], dtype: i32}]
