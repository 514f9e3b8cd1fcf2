version: 2
macros:
  is_misread:
    summary: >-
      Whether a view takes a tensor's bytes for another dtype. Paddle 3 picks the kernel by the
      recorded dtype, which is wrong after `unique` or `log` of integers, say. It copies the
      tensor instead if the recorded dtype is the wider one.
    params: [dtype, recorded]
    rules:
      same:
        when: recorded is None or recorded == dtype or recorded in [c64, c128]
        result: False
      other:
        result: dtype in [i64, f64] or dtype in [i32, f32] and recorded not in [i64, f64]

  filled:
    summary: A tensor of any shape and dtype with one value throughout.
    params: [value, shape, dtype]
    targets: [Broadcast-3]
    rules:
      general:
        result: Broadcast(const(value, dtype), shape)

  joint_size:
    summary: The size that two dimensions broadcast to.
    params: [first, second]
    rules:
      second_known:
        when: known(second)
        result: first if second == 1 else second
      general:
        result: select(first == 1, second, first)

  joint_shape:
    summary: The shape that a list of shapes broadcast to.
    params: [shapes]
    let:
      rank: max([len(shape) for shape in shapes])
      padded: '[[1] * (rank - len(shape)) + shape for shape in shapes]'
    rules:
      general:
        result: >-
          fold(lambda joint, shape: [joint_size(a, b) for a, b in zip(joint, shape)],
          padded[1:], padded[0])

  is_exactly:
    summary: Whether a number is known at conversion to have this value.
    params: [number, value]
    rules:
      general:
        result: known(number) and number == value

  pieces:
    summary: Cuts a tensor into pieces of these sizes along an axis, which may be fed.
    params: [x, sizes, axis]
    targets: [Slice-8, VariadicSplit-1]
    rules:
      whole:
        when: len(sizes) == 1
        result: '[x]'
      fixed:
        when: known(axis) and known(sizes) and 0 not in sizes
        result: VariadicSplit(x, axis, sizes)
      fixed_axis:
        when: known(axis)
        result: >-
          [Slice(x, [sum(sizes[:i])], [sum(sizes[:i + 1])], [1], [axis])
          for i in range(len(sizes))]
      fed_axis:
        let:
          chosen: const(range(x.rank), i64) == axis % x.rank
        result: >-
          [Slice(x, select(chosen, sum(sizes[:i]), 0), select(chosen, sum(sizes[:i + 1]), INT_MAX),
          [1] * x.rank) for i in range(len(sizes))]

  axes_other_than:
    summary: A vector that is true for each axis that the list, which may be fed, does not name.
    params: [axes, rank]
    let:
      every: const(range(rank), i64)
    rules:
      general:
        result: 'fold(lambda others, axis: others & (every != axis % rank), axes, every >= 0)'

  size_along:
    summary: The size of an axis, which may be fed.
    params: [x, axis]
    rules:
      fixed_axis:
        when: known(axis)
        result: x.shape[axis]
      fed_axis:
        result: int(const(x.shape, i64)[axis])
