version: 2
op: randperm
summary: The numbers from 0 up to n in a random order.
targets: [TopK-11]

attrs:
  n: {type: int}
  dtype: {type: dtype, default: i64, only: [i32, i64, f32, f64]}
  seed: {type: int, default: 0}         # only legacy files carry it
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, out: Out}

rules:
  general:
    let:
      _, order: >-
        TopK(random_fractions([n], seed), n, axis=0, mode='max', sort='value',
        index_element_type=i64, stable=False)
    out: cast(order, dtype)

tests:
  call: paddle.randperm(n, dtype)
  random: true
  vary: {n: [2000]}
  examples:
    each-once: {call: 'paddle.sort(paddle.randperm(n))', random: false, vary: {n: [1, 50]}}
    independent: {call: 'paddle.randperm(n) - paddle.randperm(n)'}
