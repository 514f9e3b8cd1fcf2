macros:
  count_up:
    summary: The vector 0, 1, ... of a given length, known or not.
    params: [length]
    targets: [Range-4]
    rules:
      general:
        result: Range(0, length, 1, output_type=i64)
