version: 2
op: slogdet_v2
summary: The sign of each determinant, and the logarithm of its size.
extends: matrix

outputs:
  sign: {dtype: x.dtype}
  logdet: {dtype: x.dtype}

names:
  - {format: pir}

let:
  signs, logarithms: signed_log_determinant(x)

rules:
  general:
    sign: signs
    logdet: logarithms

tests:
  call: paddle._C_ops.slogdet_v2(x + base.astype(x.dtype))
  vary:
    x: [[3, 3], [4, 3, 3]]
    base: [{values: [[0, 12, 0], [0, 0, -12], [12, 0, 0]]}]
