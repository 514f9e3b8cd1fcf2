version: 2
op: fsp
summary: The mean product, over the pixels, of each channel of one image with each of another.
targets: [MatMul-1, Reshape-1]

inputs:
  x: {dtypes: [f32, f64]}
  y: {dtypes: [f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, y: Y, out: Out}

let:
  left, right: '[Reshape(image, [0, 0, -1], special_zero=True) for image in [x, y]]'

rules:
  general:
    out: MatMul(left, right, transpose_a=False, transpose_b=True) / float(left.shape[2])

tests:
  call: legacy_op('fsp', 'Out', X=x, Y=y)
  vary: {x: [[2, 3, 4, 5]], y: [[2, 6, 4, 5], [2, 1, 4, 5]]}
