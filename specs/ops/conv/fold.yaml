version: 2
op: fold
summary: Sums columns back into the windows of an image.
partwise: true

inputs:
  x: {dtypes: [f16, f32, f64]}
attrs:
  output_sizes: {type: ints}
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
  sizes: '[output_sizes[i] + paddings[i] + paddings[2 + i] for i in [0, 1]]'
  counts: >-
    [window_count(size - (k - 1) * gap - 1, stride)
    for size, k, gap, stride in zip(sizes, kernel_sizes, dilations, strides)]
  padded: >-
    summed_patches(x, x.shape[1] // prod(kernel_sizes), sizes, kernel_sizes, counts, strides,
    dilations)

rules:
  general:
    out: padded[..., paddings[0]:sizes[0] - paddings[2], paddings[1]:sizes[1] - paddings[3]]

tests:
  call: F.fold(x, output_sizes, [2, 3], strides, paddings, dilations)
  dtypes: [f32, f64]
  dynamic: {x: []}                      # Paddle cannot export any other
  vary:
    x: [[2, 18, 12]]
    output_sizes: [[4, 6]]
    strides: [[1, 1]]
    paddings: [[0, 0]]
    dilations: [[1, 1]]
  examples:
    strided: {output_sizes: [7, 12], strides: [2, 3]}
    dilated: {output_sizes: [5, 10], dilations: [2, 3]}
    padded: {output_sizes: [2, 2], paddings: [1, 2]}
    unevenly-padded: {output_sizes: [5, 8], strides: [2, 3], paddings: [1, 2, 0, 3]}
