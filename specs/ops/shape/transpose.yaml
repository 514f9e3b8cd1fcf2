version: 2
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
  - {format: pir, op: trans_layout}
  - {format: legacy, op: transpose2, x: X, perm: axis, out: Out}
  - {format: legacy, x: X, perm: axis, out: Out}

rules:
  general:
    out: Transpose(x, [axis % x.rank for axis in perm])

tests:
  call: paddle.transpose(x, perm)
  vary:
    x: [[2, 3, 4], [2, 0, 3]]
    perm: [[0, 1, 2], [2, 0, 1], [-1, 1, 0]]
  examples:
    zero-d: {x: [], perm: []}
    high-rank: {x: [2, 1, 3, 2, 1, 2, 2], perm: [6, 0, 2, 1, 5, 3, 4]}
    other-spelling:
      call:
        pir: paddle._C_ops.trans_layout(x, [2, 0, 1])
        legacy: legacy_op('transpose', 'Out', X=x, axis=[2, 0, 1])
