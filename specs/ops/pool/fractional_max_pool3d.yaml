version: 2
op: fractional_max_pool3d
summary: The maxima of windows at uneven steps in a volume, and where in its channel each lies.
extends: fractional_pooling
formats: [pir]

rules:
  general:
    out: maxima
    mask: places

tests:
  call: F.fractional_max_pool3d(x, output_size, kernel_size, random_u, return_mask=True)
  vary:
    x: [[2, 2, 7, 11, 9]]
    output_size: [[3, 4, 2], [2, 5, 6]]
    kernel_size: [null, [2, 3, 2]]
    random_u: [0.3, 0.5, 0.85]
  examples:
    bound-on-a-whole-number: {output_size: [3, 4, 2], random_u: 0.5}
    random: {random_u: null, refused: on every run}
