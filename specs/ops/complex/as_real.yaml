version: 2
op: as_real
summary: Writes complex numbers as pairs along a new last axis.

inputs:
  x: {dtypes: [c64, c128]}
outputs:
  out: {dtype: x.real.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: paired(x)

tests:
  call: paddle.as_real(paddle.complex(x, x + 1))
  dtypes: [f32, f64]
  vary:
    x: [[], [5], [3, 4]]
