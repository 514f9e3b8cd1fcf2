version: 2
# Running products, extremes and the like, for which OpenVINO has no operation. A state is a list of
# tensors of one shape, and `kind` names the way in which `scan_merge` joins two states.
macros:
  scan:
    summary: >-
      Merges each element with all before it, or with `reverse` after it. Each step doubles the
      stretch that an element covers, so n elements take log2(n) steps.
    params: [state, kind, axis, reverse]
    targets: [ReduceSum-1]
    let:
      length: state[0].shape[axis]
      distances: '[2 ** step for step in range(31)]'
    rules:
      unrolled:
        when: known(length)
        result: >-
          fold(lambda partial, distance: scan_step(partial, kind, axis, reverse, distance),
          [distance for distance in distances if distance < length], state)
      looped:
        let:
          table: const(distances, i64)
          steps: int(ReduceSum(cast(table < length, f32), [0]))
        result: >-
          loop(lambda step, partial: scan_step(partial, kind, axis, reverse, int(table[step])),
          steps, state)

  scan_step:
    summary: Merges each element with the one at some distance before it, where there is one.
    params: [state, kind, axis, reverse, distance]
    let:
      earlier, exists: scan_neighbours(state, axis, reverse, distance)
    rules:
      general:
        result: >-
          [select(exists, merged, own)
          for merged, own in zip(scan_merge(earlier, state, kind), state)]

  scan_neighbours:
    summary: The state at some distance before each element, and whether that is within the axis.
    params: [state, axis, reverse, distance]
    targets: [Gather-8]
    let:
      length: state[0].shape[axis]
      wanted: count_up(length, i64) + (distance if reverse else -distance)
      nearest: min(max(wanted, 0), length - 1)
    rules:
      general:
        result: >-
          [[Gather(part, nearest, axis) for part in state],
          laid_along(wanted == nearest, axis, state[0].rank)]

  exclusive_scan:
    summary: Like `scan` of one tensor, but without each element itself. The first gets `initial`.
    params: [x, kind, axis, reverse, initial]
    let:
      earlier, exists: scan_neighbours(scan([x], kind, axis, reverse), axis, reverse, 1)
    rules:
      general:
        result: select(exists, earlier[0], initial)

  scan_merge:
    summary: Joins the states of two neighbouring stretches.
    params: [earlier, later, kind]
    targets: [Exp-1, Log-1]
    let:
      a: earlier[0]
      b: later[0]
    rules:
      product:
        when: kind == 'product'
        result: '[a * b]'
      log_sum_exp:
        when: kind == 'log_sum_exp'
        let:
          gap: select(max(a, b) == -INF, 0, abs(a - b))    # Paddle makes NaN of two +inf
        result: '[select(gap != gap, gap, max(a, b) + Log(1 + Exp(-gap)))]'
      extreme:                          # values and their positions; ties and NaN go to the later
        let:
          is_no_worse: b >= a if kind == 'largest' else b <= a
          wins: is_no_worse | (b != b) if b.dtype in FLOATS else is_no_worse
        result: '[select(wins, new, old) for new, old in zip(later, earlier)]'

  running_extreme:
    summary: The `largest` or `smallest` value so far along an axis, and where it last stood.
    params: [x, kind, axis, dtype]
    targets: [Broadcast-3]
    let:
      positions: Broadcast(laid_along(count_up(x.shape[axis], dtype), axis, x.rank), x.shape)
    rules:
      scalar:
        when: x.rank == 0
        result: '[x, const(0, dtype)]'
      general:
        result: scan([x, positions], kind, axis, False)
