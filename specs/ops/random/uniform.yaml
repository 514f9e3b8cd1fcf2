version: 2
op: uniform
summary: Draws evenly from a range.

inputs:
  shape: {type: ints, default: []}
  low: {type: float, default: -1.0}
  high: {type: float, default: 1.0}
attrs:
  dtype: {type: dtype, default: f32, only: [f16, bf16, f32, f64]}
  seed: {type: int, default: 0}
  diag_num: {type: int, default: 0}     # only legacy files carry these three
  diag_step: {type: int, default: 0}
  diag_val: {type: float, default: 1.0}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir, operands: [shape, min, max], low: min, high: max}
  - format: legacy
    op: uniform_random
    shape: [ShapeTensor, ShapeTensorList, shape]
    low: min
    high: max
    out: Out

rules:
  general:
    out: cast(random_between(shape, low, high, seed, diag_num, diag_step, diag_val), dtype)

tests:
  call: paddle.uniform(shape, dtype, low, high, seed)
  random: true
  vary: {shape: [[40, 50]], dtype: [f32, f64], low: [-1.0, 2.0], high: [3.0, 9.5], seed: [0, 7]}
  fed: {low: [], high: []}
  examples:
    fed-bounds: {fed: {shape: [], low: [one], high: [one]}}
    independent: {call: 'paddle.rand(shape) - paddle.rand(shape)'}
    same-draws-for-all-readers:
      call: |
        draws = paddle.rand(shape)
        paddle.ones(shape) - draws + draws
      random: false
      shape: [2, 3]
    seeded-alike:
      call: paddle.uniform(shape, seed=3) - paddle.uniform(shape, seed=3)
      random: false
      shape: [2, 3]
    zero-d: {call: 'paddle.ceil(paddle.uniform([], min=4.25, max=4.75))', random: false}
    diagonal:
      call: >-
        paddle.ceil(legacy_op('uniform_random', dict(Out='float32'), shape=[4, 4], min=0.25,
        max=0.75, diag_num=3, diag_step=4, diag_val=7.0))
      formats: [legacy]
      random: false
