macros:
  filled:
    summary: A tensor of any shape and dtype with one real value throughout.
    params: [value, shape, dtype]
    rules:
      complex_pair:
        when: dtype in [c64, c128]
        let:
          part: f32 if dtype == c64 else f64
        result: complex(spread(const(value, part), shape), spread(const(0, part), shape))
      through_f32:
        when: dtype == bf16
        result: spread(cast(const(value, f32), bf16), shape)
      general:
        result: spread(const(value, dtype), shape)

  spread:
    summary: Broadcasts to a shape, with no node where the tensor is known to have it.
    params: [x, shape]
    targets: [Broadcast-3]
    rules:
      unchanged:
        when: known(shape) and known(x.shape) and shape == x.shape
        result: x
      general:
        result: Broadcast(x, shape, mode='numpy')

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

  size_along:
    summary: The size of an axis, which may be fed.
    params: [x, axis]
    rules:
      fixed_axis:
        when: known(axis)
        result: x.shape[axis]
      fed_axis:
        result: int(const(x.shape, i64)[axis])
