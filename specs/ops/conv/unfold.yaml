version: 2
op: unfold
summary: Lays every window of an image out as a column.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f16, f32, f64]}
attrs:
  kernel_sizes: {type: ints}
  strides: {type: ints}
  paddings: {type: ints}                # top, left, bottom, right
  dilations: {type: ints}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Y}

let:
  patches, counts: image_patches(x, kernel_sizes, strides, paddings[:2], paddings[2:], dilations)

rules:
  general:
    out: Reshape(patches, [0, x.shape[1] * prod(kernel_sizes), prod(counts)], special_zero=True)

tests:
  call: F.unfold(x, kernel_sizes, strides, paddings, dilations)
  dtypes: [f32, f64]
  vary:
    x: [[2, 3, 6, 7]]
    kernel_sizes: [[2, 3], [3, 1]]
    strides: [[1, 1], [2, 3]]
    paddings: [[0, 0], [1, 2, 0, 3]]
    dilations: [[1, 1], [2, 1]]
