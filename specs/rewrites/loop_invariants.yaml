version: 2
rewrite: loop_invariants
summary: What no pass of a loop changes is computed once, before it.
in_builder: true
gives_up: Nothing.

tests:
  inputs: {x: [2, 3], count: {values: [3], dtype: i64}}
  fires:
    invariant: |
      start = [paddle.zeros([1], 'int64'), x + 1]
      paddle.static.nn.while_loop(
          lambda i, _: i < count, lambda i, total: [i + 1, total + paddle.tanh(x * 2)], start)[1]
  misses:
    carried: |
      start = [paddle.zeros([1], 'int64'), x * 2]
      paddle.static.nn.while_loop(
          lambda i, _: i < count, lambda i, total: [i + 1, paddle.tanh(total)], start)[1]
