version: 2
# Which of several equal values Paddle's topk keeps is decided by libstdc++'s std::nth_element, a
# quickselect. These macros retrace its moves along one axis, for all rows at once. `order` holds
# the original position of the element at each place, and `first` and `last` bound, for each row,
# the stretch that is still open; `last` lies just beyond it.
macros:
  outranks:
    summary: Whether one key comes strictly before another.
    params: [a, b, largest]
    rules:
      general:
        result: b < a if largest else a < b

  keys_at:
    summary: The keys that now stand at some places.
    params: [key, order, spots, axis]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(key, GatherElements(order, spots, axis=axis), axis=axis)

  with_pair_swapped:
    summary: Exchanges the elements at two places of each row.
    params: [order, a, b, at, axis]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(order, select(at == a, b, select(at == b, a, at)), axis=axis)

  median_of_three:
    summary: Which of the second, the middle and the last place of a stretch holds their median.
    params: [key, order, first, last, axis, largest]
    targets: [BitwiseRightShift-15]
    let:
      spots: '[min(first + 1, last - 1), BitwiseRightShift(first + last, 1), last - 1]'
      a, b, c: '[keys_at(key, order, spot, axis) for spot in spots]'
      a_before_c: outranks(a, c, largest)
      b_before_c: outranks(b, c, largest)
    rules:
      general:
        result: >-
          select(outranks(a, b, largest),
          select(b_before_c, spots[1], select(a_before_c, spots[2], spots[0])),
          select(a_before_c, spots[0], select(b_before_c, spots[2], spots[1])))

  places_by_turn:
    summary: Looks up the places that have the wanted turns. Turns count from 1, and 0 is none.
    params: [turns, wanted, at, axis]
    targets: [GatherElements-6, ScatterElementsUpdate-12]
    let:
      table: >-
        ScatterElementsUpdate(turns, turns, spread(at, turns.shape), axis,
        reduction='none', use_init_val=True)
    rules:
      general:
        result: GatherElements(table, wanted, axis=axis)

  hoare_partition:
    summary: >-
      Splits each stretch of more than three around a pivot, and keeps open the part with the k-th
      place. One scan stops at whatever is not before the pivot, another from the right at whatever
      is not after it, and their stops change places turn by turn until the scans cross.
    params: [key, state, k, at, axis, largest]
    targets: [CumSum-3, GatherElements-6]
    let:
      previous, first, last: state
      long: last - first > 3
      median: select(long, median_of_three(key, previous, first, last, axis, largest), first)
      order: with_pair_swapped(previous, first, median, at, axis)
      keys: GatherElements(key, order, axis=axis)
      pivot: GatherElements(keys, first, axis=axis)
      inside: cast(long & (first < at) & (at < last), i32)
      left_stop: select(outranks(keys, pivot, largest), 0, inside)
      right_stop: select(outranks(pivot, keys, largest), 0, inside)
      lefts: CumSum(left_stop, axis, exclusive=False, reverse=False)
      rights: CumSum(right_stop, axis, exclusive=False, reverse=True)
      left_turn: lefts * left_stop
      right_turn: rights * right_stop
      goes_right: (left_stop > 0) & (lefts <= rights - right_stop)
      goes_left: (right_stop > 0) & (rights <= lefts - left_stop)
      source: >-
        select(goes_right, places_by_turn(right_turn, left_turn, at, axis),
        select(goes_left, places_by_turn(left_turn, right_turn, at, axis), at))
      # The left scan ends at the first stop that stays, or that has been brought over.
      cut: >-
        first_extreme(select(goes_left, 1, select(goes_right, 0, left_stop)), axis, 'max', i32)
    rules:
      general:
        result: >-
          [GatherElements(order, source, axis=axis), select(long & (cut < k), cut, first),
          select(long & (cut >= k), cut, last)]

  with_neighbours_sorted:
    summary: Puts the element at a place and the next in order, if both lie before `last`.
    params: [key, order, spot, last, at, axis, largest]
    let:
      a, b: '[min(place, last - 1) for place in [spot, spot + 1]]'
      reversed: outranks(keys_at(key, order, b, axis), keys_at(key, order, a, axis), largest)
    rules:
      general:
        result: with_pair_swapped(order, a, select(reversed, b, a), at, axis)

  nth_element_order:
    summary: The positions, in the order in which std::nth_element leaves them for the k-th place.
    params: [key, k, axis, largest]
    targets: [ReduceLogicalOr-1]
    let:
      length: key.shape[axis]
      at: laid_along(count_up(length, i32), axis, key.rank)
      one_per_row: reduced_sizes(key, [axis], True)
      order, first, last: >-
        loop(lambda _, state: hoare_partition(key, state, k, at, axis, largest), length,
        [spread(at, key.shape), filled(0, one_per_row, i32), filled(length, one_per_row, i32)],
        lambda state: ReduceLogicalOr(state[2] - state[1] > 3, range(key.rank), keep_dims=False))
    rules:
      general:
        result: >-
          fold(lambda state, step: with_neighbours_sorted(key, state, first + step, last, at, axis,
          largest), [0, 1, 0], order)

  quickselected:
    summary: The positions that std::nth_element moves to the first k places, sorted by their keys.
    params: [key, k, axis, largest]
    targets: [GatherElements-6, Slice-8]
    let:
      chosen: Slice(nth_element_order(key, k, axis, largest), [0], [k], [1], [axis])
      ranking: leading_positions(GatherElements(key, chosen, axis=axis), k, axis, largest)
    rules:
      general:
        result: cast(GatherElements(chosen, ranking, axis=axis), i64)

  with_ties_selected:
    summary: >-
      Replaces the positions of the k leading values by Paddle's choice, but only when a value
      that was left out equals the k-th. Paddle selects so where k is at least 1/64 of the axis.
    params: [x, positions, k, axis, largest]
    targets: [GatherElements-6, ReduceLogicalOr-1, Slice-8]
    let:
      length: x.shape[axis]
      applies: (k * 64 >= length) & (k < length) & (k > 0)
    rules:
      never:
        when: is_exactly(k, 1) or is_exactly(k, 0) or known(applies) and not applies
        result: positions
      when_tied:
        let:
          key: order_key(x)
          kth: GatherElements(key, Slice(positions, [-1], [INT_MAX], [1], [axis]), axis=axis)
          beaten: sum_over(cast(outranks(kth, key, largest), i32), [axis], True)
          tied: ReduceLogicalOr(beaten < length - k, range(x.rank), keep_dims=False)
        result: >-
          branch(tied & (applies & (x.size > 0)), lambda: quickselected(key, k, axis, largest),
          lambda: positions)
