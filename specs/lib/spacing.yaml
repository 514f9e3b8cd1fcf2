version: 2
macros:
  spaced_numbers:
    summary: >-
      A list of evenly spaced numbers between known ends. As in Paddle each half is measured from
      its own end, which decides how they round.
    params: [first, last, count]
    let:
      step: (last - first) / max(count - 1, 1)
    rules:
      general:
        result: >-
          [first + step * i if i < max(count // 2, 1) else last - step * (count - 1 - i)
          for i in range(count)]

  spaced_reals:
    summary: A vector of evenly spaced reals, whose ends and count may be fed.
    params: [first, last, count, dtype]
    rules:
      fixed:
        when: known([first, last, count]) and count <= 100000
        result: const(spaced_numbers(first, last, count), dtype)
      fed:
        let:
          step: (last - first) / max(count - 1, 1)
          i: cast(count_up(count, i64), dtype)
        result: select(i < max(count // 2, 1), i * step + first, (i - (count - 1)) * step + last)
