macros:
  counting:
    summary: The integers from 0 up to a count.
    params: [count]
    targets: [Range-4]
    rules:
      general:
        result: Range(0, count, 1, output_type=i64)

  diagonal_offsets:
    summary: For each cell of a matrix, which diagonal it is on. Those above the main are positive.
    params: [rows, columns]
    rules:
      general:
        result: counting(columns) - counting(rows)[:, None]
