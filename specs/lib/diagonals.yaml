version: 2
macros:
  diagonal_offsets:
    summary: For each cell of a matrix, which diagonal it is on. Those above the main are positive.
    params: [rows, columns]
    rules:
      general:
        result: count_up(columns, i64) - count_up(rows, i64)[:, None]

  diagonal_length:
    summary: How many cells of a matrix lie on a diagonal.
    params: [rows, columns, offset]
    rules:
      general:
        result: max(min(rows + min(offset, 0), columns - max(offset, 0)), 0)

  matrix_axes_last:
    summary: The order of axes that moves two of them to the end.
    params: [rank, first, second]
    let:
      pair: '[first % rank, second % rank]'
    rules:
      general:
        result: '[i for i in range(rank) if i not in pair] + pair'

  order_undone:
    summary: Undoes a transposition to this order of axes.
    params: [x, order]
    targets: [Transpose-1]
    rules:
      general:
        result: Transpose(x, [pair[1] for pair in sorted(zip(order, range(x.rank)))])

  read_diagonal:
    summary: A diagonal of the matrices in the last two axes.
    params: [matrices, offset]
    targets: [Gather-8, Reshape-1]
    let:
      rows, columns: matrices.shape[-2:]
      first: offset if offset >= 0 else -offset * columns
      cells: count_up(diagonal_length(rows, columns, offset), i64) * (columns + 1) + first
      flat: Reshape(matrices, matrices.shape[:-2] + [rows * columns])
    rules:
      general:
        result: Gather(flat, cells, -1)

  write_diagonal:
    summary: Matrices with the last axis of `values` on a diagonal, and `background` elsewhere.
    params: [values, offset, rows, columns, background]
    targets: [Pad-12]
    let:
      # The values count along the rows above the main diagonal, and along the columns below it.
      missing: (rows if offset >= 0 else columns) - values.shape[-1]
      line: Pad(values, [0] * values.rank, [0] * (values.rank - 1) + [missing], pad_mode='constant')
      lined_up: line[..., None] if offset >= 0 else line[..., None, :]
    rules:
      general:
        result: select(diagonal_offsets(rows, columns) == offset, lined_up, background)

  diagonal_matrices:
    summary: The smallest square matrices with the last axis of `values` on a diagonal.
    params: [values, offset, padding]
    let:
      side: values.shape[-1] + abs(offset)
    rules:
      general:
        result: write_diagonal(values, offset, side, side, const(padding, values.dtype))
