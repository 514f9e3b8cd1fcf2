version: 2
op: slogdet
summary: The signs of the determinants, stacked on the logarithms of their sizes.
extends: matrix
targets: [Concat-1]

outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: slogdeterminant, x: Input, out: Out}

let:
  sign, logarithm: signed_log_determinant(x)

rules:
  general:
    out: Concat(sign[None], logarithm[None], axis=0)

tests:
  call: paddle.linalg.slogdet(x + base.astype(x.dtype))
  vary:
    x: [[3, 3], [4, 3, 3], [2, 1, 3, 3]]
    base:
      - {values: [[0, 12, 0], [0, 0, -12], [12, 0, 0]]}
      - {values: [[0, 12, 0], [-12, 0, 0], [0, 0, 12]]}
  examples:
    singular: {call: paddle.linalg.slogdet(x), x: {values: [[1.0, 2.0], [2.0, 4.0]]}}
