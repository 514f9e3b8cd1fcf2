version: 2
op: fractional_max_pool2d
summary: The maxima of windows at uneven steps in an image, and where in its channel each lies.
extends: fractional_pooling
formats: [pir]

rules:
  general:
    out: maxima
    mask: places

tests:
  call: F.fractional_max_pool2d(x, output_size, kernel_size, random_u, return_mask=True)
  vary:
    x: [[2, 3, 11, 9], [1, 2, 8, 13]]
    output_size: [[4, 3], [5, 6]]
    kernel_size: [null, [3, 2]]
    random_u: [0.3, 0.5, 0.85]
  examples:
    random: {random_u: null, refused: on every run}
