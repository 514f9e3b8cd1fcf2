op: concat
summary: Joins tensors along an axis.
partwise: true
targets: [Concat-1]

inputs:
  x: {type: tensors, dtypes: any}
  axis: {type: int, default: 0, known: true}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, axis: [AxisTensor, axis], out: Out}

rules:
  general:
    out: Concat(*x, axis=axis)

tests:
  call: paddle.concat(x, axis)
  vary:
    x: [[[2, 3], [2, 3], [2, 3]], [[4], [1]]]
    axis: [0, -1]
