version: 2
op: bincount
summary: How often each non-negative integer occurs, or the sum of its weights.
targets: [Broadcast-3, Concat-1, ReduceMax-1]

inputs:
  x: {dtypes: [i64, i32]}
  weights: {dtypes: [f32, f64, i32, i64], optional: true}
  minlength: {type: int, default: 0}
outputs:
  out: {dtype: i64 if weights is None else f32 if weights.dtype == f32 else f64}

flags:
  copies_empty: Paddle 2 returns an empty input as it is, whatever `minlength`.

names:
  - {format: pir}
  - {format: legacy, until: '3.0', x: X, weights: Weights, out: Out, sets: [copies_empty]}
  - {format: legacy, since: '3.0', x: X, weights: Weights, out: Out}

rules:
  general:
    let:
      length: int(ReduceMax(Concat(cast(x, i64) + 1, [minlength], axis=0), [0], keep_dims=False))
      amounts: >-
        Broadcast(1, x.shape) if weights is None
        else cast(weights, f32 if weights.dtype == f32 else f64)
      zeros: Broadcast(const(0, amounts.dtype), [length])
      agrees: not copies_empty or (x.size > 0) | (minlength == 0) & (x.dtype == amounts.dtype)
    out: >-
      require(agrees, scattered_slices(zeros, x, amounts, 0, 'sum', True),
      'its input is empty, for which Paddle 2 gives a result of another dtype or length')

tests:
  call: paddle.bincount(x, weights, minlength)
  draw: {x: [0, 5]}
  vary:
    x: [[9]]
    weights: [null, {shape: [9], dtype: f32}, {shape: [9], dtype: f64}, {shape: [9], dtype: i32}]
    minlength: [0, 3, 9]
  examples:
    empty-in-paddle-2:
      {call: 'paddle.bincount(x, minlength=3)', x: [0], formats: [legacy], raises: is empty}
    empty-in-a-newer-legacy-file:
      {release: '3.0', op: legacy bincount, x: [0], minlength: 2, expect: {out: [0, 0]}}
    empty: {x: [0]}
    empty-with-length: {x: [0], minlength: 3, formats: [pir]}     # 2.6 forgets the length
