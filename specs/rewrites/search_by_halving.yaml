version: 2
rewrite: search_by_halving
summary: The CPU plugin's SearchSorted takes quadratic time, and bisection does not.
targets: [SearchSorted-15]

macros:
  halved_search:
    summary: >-
      Each value's place is among the `width` + 1 from its `first` on. Looking at one item halves
      that.
    params: [sequence, values, right, state]
    targets: [GatherElements-6]
    let:
      first, width: state
      half: (width + 1) // 2
      probed: GatherElements(sequence, first + (half - 1), axis=sequence.rank - 1)
    rules:
      general:
        result: >-
          [select(probed <= values if right else probed < values, first + half, first), width - half]

  places_in:
    summary: Where each value would go in its sorted sequence.
    params: [sequence, values, right]
    targets: [Broadcast-3, Bucketize-3]
    rules:
      one_sequence:
        when: sequence.rank == 1
        result: Bucketize(values, sequence, output_type=i64, with_right_bound=not right)
      row_by_row:
        let:
          start: '[Broadcast(const(0, i32), values.shape), const(sequence.shape[-1], i32)]'
          places, _: >-
            loop(lambda _, state: halved_search(sequence, values, right, state), None, start,
            lambda state: state[1] > 0)
        result: cast(places, i64)

match: SearchSorted(sequence, values, right_mode=right)
to: places_in(sequence, values, right)
gives_up: Nothing.

tests:
  inputs:
    edges: {shape: [6], draw: halves}
    rows: {shape: [2, 11], draw: halves}
    x: {shape: [2, 40], draw: halves}
  dynamic: {rows: [0, 1]}
  fires:
    left: paddle.searchsorted(paddle.sort(rows), x)
    right: paddle.searchsorted(paddle.sort(rows), x, right=True)
    one-sequence: paddle.bucketize(x, paddle.sort(edges))
    one-sequence-right: paddle.bucketize(x, paddle.sort(edges), right=True)
  misses:
    sorting: paddle.sort(rows)
