version: 2
op: sampling_id
summary: >-
  Draws for each row a number between `min` and `max`, and gives the position at which the row's
  running total passes it, or the last.
formats: [legacy]
targets: [CumSum-3, ReduceSum-1]

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  low: {type: float, default: 0.0}
  high: {type: float, default: 1.0}
  seed: {type: int, default: 0}
outputs:
  out: {dtype: i64}

names:
  - {format: legacy, x: X, low: min, high: max, out: Out}

let:
  goals: cast(random_fractions([x.shape[0], 1], seed) * (high - low) + low, x.dtype)
  passed: CumSum(x, 1) <= goals

rules:
  general:
    out: ReduceSum(cast(passed[:, :-1], i64), [1], keep_dims=False)

tests:
  call: legacy_op('sampling_id', dict(Out='int64'), X=x, min=low, max=1.0)
  random: true
  draw: {x: [0, 0.4]}
  vary: {x: [[3000, 5]], low: [0.0, 0.4]}
