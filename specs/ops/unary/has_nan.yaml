version: 2
op: has_nan
summary: Tells whether any value is NaN.
extends: unary
formats: [legacy]
targets: [IsNaN-10, ReduceLogicalOr-1, Reshape-1]

outputs:
  out: {dtype: bool}

names:
  - {format: legacy, op: isnan}

rules:
  general:
    out: ReduceLogicalOr(Reshape(IsNaN(x), [-1]), [0], keep_dims=True)

tests:
  call: legacy_op('isnan', dict(Out='bool'), X=x)
  examples:
    not-a-number: {x: {values: [[1.0, .nan], [0.0, 2.0]]}}
    infinite: {x: {values: [[1.0, -.inf], [0.0, 2.0]]}}
