version: 2
op: histogram
summary: How many values, or how much weight, fall into each of some bins of equal width.
targets: [Broadcast-3, Floor-1, Gather-8, ReduceSum-1, Reshape-1]

inputs:
  input: {dtypes: [f32, f64, i32, i64]}
  weight: {dtypes: [f32, f64, i32, i64], optional: true}
attrs:
  bins: {type: int, default: 100}
  low: {type: number, default: 0}
  high: {type: number, default: 0}
  density: {type: bool, default: false}
outputs:
  out: {dtype: i64 if weight is None and not density else f32}

names:
  - {format: pir, low: min, high: max}
  - {format: legacy, input: X, weight: Weight, low: min, high: max, out: Out}

let:
  values: Reshape(input if input.dtype in FLOATS else cast(input, i64), [-1])
  given: '[low, high] if input.dtype in FLOATS else [int(low), int(high)]'
  least, most: >-
    [const(bound, values.dtype) for bound in given] if given[0] != given[1] else
    [Gather(values, first_extreme(values, 0, end, i64), 0) for end in ['min', 'max']]
  margin: cast(least == most, values.dtype)
  left: least - margin
  right: most + margin
  span: right - left
  inside: (values >= left) & (values <= right)
  stretched: select(inside, values - left, 0) * bins
  # The CPU plugin multiplies by a reciprocal, which can put a value on an edge one bin off.
  guess: cast(Floor(cast(stretched, f32) / cast(span, f32)), values.dtype)
  place: >-
    cast(guess, i64) + cast(stretched >= (guess + 1) * span, i64)
    - cast(stretched < guess * span, i64)
  amounts: >-
    cast(inside, f32 if density else i64) if weight is None
    else select(inside, cast(Reshape(weight, [-1]), f32), 0)
  totals: >-
    scattered_slices(Broadcast(const(0, amounts.dtype), [bins]),
    min(place, bins - 1), amounts, 0, 'sum', True)

rules:
  normalized:
    when: density
    out: totals * (bins / cast(span, f32) / ReduceSum(totals, [0], keep_dims=False))
  counted:
    out: totals

tests:
  call: paddle.histogram(input, bins, low, high)
  vary: {input: [[20], [3, 7]], bins: [1, 7], low: [0, -2], high: [0, 5]}
  examples:
    on-the-edges:
      input: {values: [0, 7, 14, 21, 28, 35, 41, 42, 49, 50], dtype: f32}
      bins: 49
      high: 49
    too-wide:
      input: {values: [0, 1000000000], dtype: i32}
      bins: 7
      raises: does not fit in the 32 bits
    all-equal: {input: {values: [3, 3], dtype: i32}, bins: 5}
    special: {draw: {input: special}, bins: 4, low: -2, high: 2}
    weighted:
      call: paddle.histogram(input, 4, -1.5, 2.5, weight)
      weight: [20]
      dtypes: [f32, i32]
      formats: [pir]
    density: {call: 'paddle.histogram(input, 4, -1, 2, density=True)', formats: [pir]}
