version: 2
op: linspace
summary: A given number of evenly spaced values, both ends included.
limits:
  - >-
    Fed integers are spaced exactly. Paddle spaces them in f64, and where that falls just short of
    a whole number it gives the next one toward zero.

inputs:
  start: {type: number}
  stop: {type: number}
  number: {type: int}
attrs:
  dtype: {type: dtype}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, start: Start, stop: Stop, number: Num, out: Out}

rules:
  reals:
    when: dtype in FLOATS
    out: spaced_reals(float(start), float(stop), number, dtype)
  fixed_integers:
    when: known([start, stop, number]) and number <= 100000
    out: const(spaced_numbers(int(start), int(stop), number), dtype)
  fed_integers:
    let:
      steps: max(number - 1, 1)
      span: int(stop) - int(start)
      stride: span // steps
      i: count_up(number, i64)
      carried: i * (span - stride * steps)
      floored: i * stride + carried // steps + int(start)
    out: cast(floored + cast((floored < 0) & (carried % steps != 0), i64), dtype)

tests:
  call: paddle.linspace(start, stop, number, dtype)
  fed: {start: [one], stop: [one], number: [one]}
  vary:
    start: [0.0, -7.5, 12.0]
    stop: [1.0, 3.5, -20.0]
    number: [1, 2, 7, 12]
    dtype: [f32, f64, i32, i64]
  examples:
    fixed:
      start: -7.5
      stop: 10.0
      vary: {number: [1, 8], dtype: [f32, i64]}
      fed: {start: [], stop: [], number: []}
    fed-integers:
      vary: {start: [{values: [-9], dtype: i64}, {values: [-1000000000], dtype: i64}]}
      stop: {values: [5], dtype: i64}
      number: 9
      dtype: i64
      dynamic: {start: [], stop: []}
    empty: {number: 0, formats: [pir]}
    infinite-stop:                      # shows from which end each value is measured
      call: "[paddle.linspace(0, stop, count, 'float32') for count in [3, 7]]"
      stop: .inf
