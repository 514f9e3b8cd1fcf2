version: 2
op: clip
summary: Limits each value to a range.
targets: [Clamp-1]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
  low: {type: number}
  high: {type: number}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, operands: [x, min, max], low: min, high: max}
  - {format: legacy, x: X, low: [Min, min], high: [Max, max], out: Out}

macros:
  integer_bound:
    summary: A bound as an integer. One that the call left out is a huge real number in the file.
    params: [bound]
    rules:
      fixed:
        when: known(bound)
        result: int(min(max(bound, INT_MIN), INT_MAX))
      fed:
        result: int(bound)

rules:
  integer:
    when: x.dtype in INTEGERS
    out: min(max(x, integer_bound(low)), integer_bound(high))
  fixed:
    when: known(low) and known(high)
    out: Clamp(x, min=float(low), max=float(high))
  fed:
    out: select(x != x, x, min(high, max(low, x)))

tests:
  call: paddle.clip(x, low, high)
  dtypes: [f32, f64]
  vary: {x: [[], [0, 2], [3, 8]], low: [-1.5, 0.25], high: [0.25, 2.0]}
  fed: {low: [tensor, one], high: [tensor]}
  examples:
    open-above: {call: 'paddle.clip(x, min=-1)', x: [12], dtypes: [f32, f64, i32, i64]}
    open-below: {call: 'paddle.clip(x, max=2)', x: [12], dtypes: [f32, f64, i32, i64]}
    infinite: {x: {values: [-.inf, -3e38, 1.0, .inf]}, low: -.inf, high: .inf}
    special: {x: {shape: [19], draw: special}}
    integers: {x: [12], dtypes: [i32, i64], low: -3, high: 4}
    large-integers:
      x: {shape: [24], dtype: i32, draw: large}
      low: -1073741824
      high: 1610612736
