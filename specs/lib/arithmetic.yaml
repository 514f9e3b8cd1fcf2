version: 2
macros:
  scaled:
    summary: Multiplies by a number, with no node where that is known to be 1.
    params: [x, factor]
    rules:
      unchanged:
        when: known(factor) and factor == 1
        result: x
      general:
        result: x * factor

  shifted:
    summary: Adds a number, with no node where that is known to be 0.
    params: [x, offset]
    rules:
      unchanged:
        when: known(offset) and offset == 0
        result: x
      general:
        result: x + offset

  count_up:
    summary: The vector 0, 1, ... of a given length, known or not.
    params: [length, dtype]
    targets: [Range-4]
    rules:
      general:
        result: Range(0, length, 1, output_type=dtype)
