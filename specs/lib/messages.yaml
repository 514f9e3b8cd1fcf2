version: 2
macros:
  pooled_rows:
    summary: Combines the rows that are sent to each of `count` places. Where none goes there is 0.
    params: [rows, targets, count, operation]
    targets: [Reshape-1]
    let:
      zeros: filled(0, [count, *rows.shape[1:]], rows.dtype)
      places: Reshape(targets, [-1])
      sums: scattered_slices(zeros, places, rows, 0, 'sum', True)
    rules:
      summed:
        when: operation == 'SUM'
        result: sums
      mean:
        when: operation == 'MEAN'
        let:
          arrivals: >-
            scattered_slices(filled(0, [count], i32), places, filled(1, places.shape, i32),
            0, 'sum', True)
          divisors: laid_along(cast(max(arrivals, 1), rows.dtype), 0, rows.rank)
        result: sums / divisors if rows.dtype in FLOATS else truncated_quotient(sums, divisors)
      # Paddle starts from the first row, and passes over any later NaN. The plugin would start
      # from a finite bound, and treats NaN one way when it runs and another when it folds.
      extreme:
        let:
          firsts: scattered_slices(zeros, places[::-1], rows[::-1], 0, 'none', True)
          neutral: -INF if operation == 'MAX' else INF
          numeric: select(rows != rows, neutral, rows) if rows.dtype in FLOATS else rows
          found: >-
            scattered_slices(firsts, places, numeric, 0, 'max' if operation == 'MAX' else 'min',
            True)
        result: select(firsts != firsts, firsts, found) if rows.dtype in FLOATS else found

  edge_messages:
    summary: Adds or multiplies two rows for each edge, which broadcast after the first axis.
    params: [first, second, operation]
    targets: [Unsqueeze-1]
    let:
      rank: max(first.rank, second.rank)
      left, right: >-
        [Unsqueeze(side, range(1, 1 + rank - side.rank)) for side in [first, second]]
    rules:
      general:
        result: left + right if operation == 'ADD' else left * right

  receiver_count:
    summary: The number of rows that was asked for, or if that is not positive, of nodes.
    params: [nodes, out_size]
    rules:
      general:
        result: select(out_size[0] > 0, out_size[0], nodes.shape[0])
