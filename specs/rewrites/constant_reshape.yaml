version: 2
rewrite: constant_reshape
summary: >-
  The input's size implies the one size of a Reshape that is computed, and the CPU plugin runs
  constant patterns faster.
targets: [Reshape-1]

match: Reshape(x, shape, special_zero=_)
let:
  sizes: numbers(shape)
when:
  - not known(shape)
  - len([size for size in sizes if not known(size)]) == 1
  - all([size > 0 for size in sizes if known(size)])
to: Reshape(x, [size if known(size) else -1 for size in sizes])
gives_up: The error for a computed size that does not fit the input.

tests:
  inputs: {x: [2, 3, 4]}
  fires:
    batch: paddle.reshape(x, [paddle.shape(x)[0], 6, 2])
    rows: paddle.reshape(x, [1, paddle.shape(x)[0] * 3, 4])
  misses:
    constant: paddle.reshape(x, [0, 12])
    two-computed: paddle.reshape(x, [paddle.shape(x)[0], paddle.shape(x)[0], 6])
    beside-the-rest: paddle.reshape(x, [paddle.shape(x)[0], -1])
