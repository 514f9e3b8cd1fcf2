op: reshape
summary: The same elements in another shape, where 0 copies a dimension and -1 takes the rest.
partwise: true
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
  shape: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: reshape2, x: X, shape: [ShapeTensor, Shape, shape], out: Out}
  - {format: legacy, x: X, shape: [ShapeTensor, Shape, shape], out: Out}

rules:
  general:
    out: Reshape(x, shape, special_zero=True)

tests:
  call: paddle.reshape(x, shape)
  vary:
    x: [[2, 3, 4]]
    shape: [[24], [-1, 4], [0, -1, 2], [1, 0, 8]]
  examples:
    to-zero-d: {x: [1, 1], shape: []}
    first-version:
      call: legacy_op('reshape', 'Out', X=x, shape=[0, -1])
      formats: [legacy]
