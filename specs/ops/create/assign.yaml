version: 2
op: assign
summary: A copy of a tensor.
extends: unary
partwise: true

inputs:
  x: {dtypes: any}
  output: {optional: true, ignore: Only lends its storage to the copy.}

names:
  - {format: pir, operands: [x]}
  - {format: pir, op: assign_out_, overwrites: output}
  - {format: pir, op: share_data, operands: [x]}
  - {format: legacy}
  - {format: legacy, op: share_data}

rules:
  general:
    out: x

tests:
  call: paddle.assign(x)
  examples:
    into-another:
      call: paddle._C_ops.assign_out_(x, paddle.full([3], 7.0))
      formats: [pir]
      x: [3]
    detached: {call: x.detach(), formats: [pir]}
    shared:
      call: {pir: paddle._C_ops.share_data(x), legacy: "legacy_op('share_data', 'Out', X=x)"}
