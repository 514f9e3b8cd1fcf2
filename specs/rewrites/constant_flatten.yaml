version: 2
rewrite: constant_flatten
summary: >-
  A Reshape that only merges some axes gets a constant pattern, in which 0 copies each size before
  them. The CPU plugin runs that faster.
targets: [Reshape-1]

match: Reshape(x, shape)
let:
  sizes: numbers(shape)
  changed: '[i for i, size in enumerate(sizes) if not are_equal(size, x.shape[i])]'
  start: min(changed + [len(sizes) - 1])
  end: start + 1 + x.rank - len(sizes)
  merged: prod(x.shape[start:end])
  after: x.shape[end:]
when:
  - not known(shape) and len(sizes) < x.rank
  - are_equal(sizes[start], merged) and known(after) and sizes[start + 1:] == after
  - all([size > 0 for size in sizes if known(size)])
to: Reshape(x, [0] * start + [merged if known(merged) else -1] + after, special_zero=True)
gives_up: Nothing.

macros:
  are_equal:
    summary: Whether two sizes are equal on every run.
    params: [first, second]
    rules:
      general:
        result: first == second if known([first, second]) else is_same(first, second)

tests:
  inputs: {x: [2, 3, 4, 5], none: [0, 3, 4, 5], hollow: [2, 0, 4, 5]}
  dynamic: {x: [0, 1, 2], none: [0, 1, 2], hollow: [0, 2]}
  fires:
    pixels: paddle.flatten(x, 2, 3)
    inner-axes: paddle.flatten(x, 1, 2)
    empty-batch: paddle.flatten(none, 1, 2)
  misses:
    constant: paddle.reshape(x, [0, -1])
    computed-after: paddle.flatten(x, 0, 1)
    empty-axis: paddle.flatten(hollow, 2, 3)
