op: arange
summary: Evenly spaced values from a start up to, but without, an end.
targets: [Broadcast-3, Concat-1, CumSum-3, Range-4, Reshape-1]
limits:
  - A fed f64 range is counted in f32, which matters where its end nearly falls on a step.

inputs:
  start: {dtypes: [f32, f64, i32, i64, f16, bf16]}
  end: {dtypes: [f32, f64, i32, i64, f16, bf16]}
  step: {dtypes: [f32, f64, i32, i64, f16, bf16]}
attrs:
  dtype: {type: dtype, optional: true}
outputs:
  out: {dtype: dtype or start.dtype}

names:
  - {format: pir}
  - {format: legacy, op: range, start: Start, end: End, step: Step, out: Out}

macros:
  step_count:
    summary: How many steps start before the limit, rounded as the bounds' own dtype rounds.
    params: [first, limit, stride]
    targets: [Ceiling-1]
    rules:
      in_f64:
        when: first.dtype == f64 and known([first, limit, stride])
        result: -int((float(first) - float(limit)) / float(stride) // 1)
      general:
        result: int(Ceiling((limit - first) / stride))

let:
  kind: dtype or start.dtype
  first, limit, stride: >-
    [Reshape(cast(bound, kind), [], special_zero=False) for bound in [start, end, step]]
  count: max(step_count(first, limit, stride), 0)

rules:
  whole_numbers:
    when: kind in INTEGERS or known([first, stride]) and float(first) % 1 == float(stride) % 1 == 0
    out: Range(first, limit, stride, output_type=kind)
  # Paddle adds step after step, and in f32 the rounding errors add up visibly.
  accumulated:
    when: kind == f32
    let:
      terms: Concat(first[None], Broadcast(stride, [count], mode='numpy'), axis=0)
    out: CumSum(terms, 0, exclusive=False, reverse=False)[:-1]
  general:
    out: first + cast(counting(count), kind) * stride

tests:
  call: paddle.arange(*[paddle.full([1], bound, dtype) for bound in bounds], dtype)
  dynamic: {start: [], end: [], step: []}
  vary:
    bounds: [[0, 5, 1], [2, 9, 3], [7, -3, -2], [3, 3, 1]]
    dtype: [f32, f64, i32, i64]
  examples:
    fractions:
      vary:
        bounds: [[0, 1, 0.1], [0.5, 4, 1], [1, -1.1, -0.3], [0, 0.3, 0.1], [0, 3000, 0.1]]
        dtype: [f32, f64]
    fed:
      call: paddle.arange(start, end, step, start.dtype)
      dtypes: [f32, f64, i32, i64]
      start: {values: [2]}
      vary: {end: [{values: 9}, {values: [2]}]}
      step: {values: [3]}
    fed-fractions:
      call: paddle.arange(start, end, step, 'float32')
      start: {values: [2.5]}
      end: {values: [-1]}
      step: {values: [-0.3]}
    wrong-direction: {bounds: [5, 0.5, 1.5], vary: {dtype: [f32, f64, i64]}, formats: [pir]}
    above-f32-precision:
      call: paddle.arange(start, start + 7, 3, 'int64')
      start: {values: [1000000001], dtype: i64}
