version: 2
op: has_inf
summary: Tells whether any value is infinite.
extends: unary
formats: [legacy]
targets: [IsInf-10, ReduceLogicalOr-1, Reshape-1]

outputs:
  out: {dtype: bool}

names:
  - {format: legacy, op: isinf}

rules:
  general:
    out: ReduceLogicalOr(Reshape(IsInf(x), [-1]), [0], keep_dims=True)

tests:
  call: legacy_op('isinf', dict(Out='bool'), X=x)
  examples:
    not-a-number: {x: {values: [[1.0, .nan], [0.0, 2.0]]}}
    infinite: {x: {values: [[1.0, -.inf], [0.0, 2.0]]}}
