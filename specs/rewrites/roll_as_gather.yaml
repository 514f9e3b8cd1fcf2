version: 2
rewrite: roll_as_gather
summary: The CPU plugin rolls element by element, and gathers whole rows.
targets: [Gather-8, Roll-7]

match: Roll(x, by, along)
let:
  shifts: numbers(by)
  axes: numbers(along)
  sizes: '[x.shape[axis] for axis in axes]'
  places: '[[(i - shift) % size for i in range(size)] for shift, size in zip(shifts, sizes)]'
when:
  - known(shifts) and len(shifts) == len(axes)
  - all([0 < size <= 1024 for size in sizes])
  - x.rank - 1 not in [axis % x.rank for axis in axes]
to: 'fold(lambda rolled, i: Gather(rolled, places[i], axes[i]), range(len(axes)), x)'
gives_up: Nothing.

tests:
  inputs: {x: [3, 4, 2], long: [2, 1025, 2], shift: {values: [1], dtype: i64}}
  dynamic: {x: [2]}
  fires:
    two-axes: paddle.roll(x, [2, -5], [0, 1])
    one-axis-twice: paddle.roll(x, [2, -5], [1, -2])
  misses:
    last-axis: paddle.roll(long, 1, -1)
    long-axis: paddle.roll(long, 1, 1)
    fed-shift: paddle.roll(x, shift, 0)
