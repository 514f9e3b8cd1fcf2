version: 2
op: lerp
summary: Goes a given fraction of the way from one tensor to another.

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
  y: {dtypes: [f16, bf16, f32, f64]}
  weight: {dtypes: [f16, bf16, f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, weight: Weight, out: Out}

rules:
  general:
    out: x + weight * (y - x)

tests:
  call: paddle.lerp(x, y, weight)
  dtypes: [f32, f64]
  vary:
    x: [[], [4], [2, 3, 4]]
    y: [[], [3, 1]]
    weight: [[], [4]]
