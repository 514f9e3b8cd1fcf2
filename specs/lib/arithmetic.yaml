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
