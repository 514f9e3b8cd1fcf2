version: 2
op: random
summary: Draws whole numbers evenly from a range, in the shape and dtype of a tensor.
formats: [pir]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
attrs:
  low: {type: int}
  high: {type: int}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, low: from, high: to}

rules:
  general:
    out: cast(random_whole(x.shape, low, high, 0), x.dtype)

tests:
  call: paddle._C_ops.random(x, low, high)
  random: true
  dtypes: [f32, i32, i64]
  vary: {x: [[40, 50]], low: [0, -3], high: [7]}
