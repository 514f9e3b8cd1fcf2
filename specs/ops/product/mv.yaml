version: 2
op: mv
summary: The product of a matrix and a vector.
targets: [MatMul-1]

inputs:
  x: {dtypes: [f32, f64]}
  vec: {dtypes: [f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, vec: Vec, out: Out}

rules:
  general:
    out: MatMul(x, vec)

tests:
  call: paddle.mv(x, vec)
  vary:
    x: [[2, 3], [1, 3]]
    vec: [[3]]
