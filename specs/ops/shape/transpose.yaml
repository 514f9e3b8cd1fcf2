op: transpose
summary: Reorders the axes.
partwise: true
targets: [Transpose-1]

inputs:
  x: {dtypes: any}
attrs:
  perm: {type: ints}
  data_format: {type: str, optional: true, ignore: A layout hint for oneDNN.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: transpose2, x: X, perm: axis, out: Out}

rules:
  unchanged:
    when: perm == range(x.rank)
    out: x
  general:
    out: Transpose(x, [axis % x.rank for axis in perm])

tests:
  call: paddle.transpose(x, perm)
  vary:
    x: [[2, 3, 4]]
    perm: [[0, 1, 2], [2, 0, 1], [-1, 1, 0]]
