version: 2
op: add_n
summary: Adds any number of tensors of one shape.
partwise: true

inputs:
  inputs: {type: tensors, dtypes: [i32, i64, f16, bf16, f32, f64]}
outputs:
  out: {dtype: 'inputs[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, op: sum, inputs: X, out: Out}

rules:
  general:
    out: 'fold(lambda total, term: total + term, inputs[1:], inputs[0])'

tests:
  call: paddle.add_n(inputs)
  dtypes: [f32, f64, i32, i64]
  vary:
    inputs: [[[4]], [[], []], [[2, 3], [2, 3], [2, 3]]]
