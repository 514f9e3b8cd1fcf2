version: 2
op: logspace
summary: Powers of a base, with evenly spaced exponents.

inputs:
  start: {type: number}
  stop: {type: number}
  num: {type: int}
  base: {type: number}
attrs:
  dtype: {type: dtype}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, start: Start, stop: Stop, num: Num, base: Base, out: Out}

rules:
  reals:
    when: dtype in FLOATS
    out: const(base, dtype) ** spaced_reals(float(start), float(stop), num, dtype)
  fixed_integers:
    when: known([start, stop, num, base])
    out: const([int(base) ** power for power in spaced_numbers(int(start), int(stop), num)], dtype)
  fed_integers:
    refuse: integer powers of fed operands would be cut from f32, and could be one too small

tests:
  call: paddle.logspace(start, stop, num, base, dtype)
  fed: {start: [one], stop: [one], num: [one], base: [one]}
  vary:
    start: [0.0, -1.5]
    stop: [3.0, -2.0]
    num: [1, 4, 7]
    base: [10.0, 0.5, -2.0]
    dtype: [f32, f64]
  where: base > 0 or start == 0 and stop == 3 and num == 4
  examples:
    integers:
      call: paddle.logspace(0, 4, 7, 10, dtype)
      vary: {dtype: [i32, i64]}
    fed-integers:
      call: paddle.logspace(0, 3, 4, base, 'int32')
      base: {values: [10], dtype: i32}
      dynamic: {base: []}
      refused: integer powers
