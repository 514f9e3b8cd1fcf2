version: 2
op: multinomial
summary: Draws positions along the last axis, each as likely as its weight.
targets: [CumSum-3, SearchSorted-15, TopK-11]

inputs:
  x: {dtypes: [f16, f32, f64]}
  num_samples: {type: int, default: 1}
attrs:
  replacement: {type: bool, default: false}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  weights: cast(x, f32)

rules:
  with_replacement:
    when: replacement
    let:
      totals: CumSum(weights, x.rank - 1)
      goals: random_fractions([*x.shape[:-1], num_samples], 0) * totals[..., -1:]
    out: cast(SearchSorted(totals, goals, right_mode=False), i64)
  without_replacement:                  # the order in which clocks with these rates first ring
    let:
      _, order: >-
        TopK(weights / random_exponential(x.shape), num_samples, axis=-1, mode='max', sort='value',
        index_element_type=i64, stable=False)
    out: order

tests:
  call: paddle.multinomial(x ** 3 * paddle.arange(6, dtype=x.dtype), num_samples, replacement)
  random: true
  dtypes: [f32, f64]
  draw: {x: [1, 2]}
  vary: {x: [[2000, 6]], num_samples: [1, 3]}
  fed: {num_samples: [one]}
  examples:
    vector: {x: [6], num_samples: 3000, replacement: true}
    certain:
      call: paddle.multinomial(x, 1, replacement)
      random: false
      x: {values: [[0.0, 2.0, 0.0], [0.0, 0.0, 0.1], [5.0, 0.0, 0.0]]}
      vary: {replacement: [true, false]}
