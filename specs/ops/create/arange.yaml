version: 2
op: arange
summary: Values a step apart, from a start toward an end.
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

flags:
  inclusive: '`paddle.range` gives the end too, where a step lands on it.'

names:
  - {format: pir}
  - {format: pir, op: range_v2, sets: [inclusive]}
  - {format: legacy, op: range, start: Start, end: End, step: Step, out: Out}

macros:
  steps_between:
    summary: How many strides lead to the limit, rounded as the bounds' own dtype rounds.
    params: [first, limit, stride]
    rules:
      in_f64:
        when: first.dtype == f64 and known([first, limit, stride])
        result: (float(limit) - float(first)) / float(stride)
      fixed:
        when: known([first, limit, stride])
        result: float((limit - first) / stride)
      fed:
        result: float(true_quotient(cast(limit - first, f32), stride))

let:
  kind: dtype or start.dtype
  first, limit, stride: >-
    [Reshape(cast(bound, kind), []) for bound in [start, end, step]]
  steps: steps_between(first, limit, stride)
  count: max(int(steps + 1) if inclusive else -int(-steps // 1), 0)

rules:
  integers:
    when: kind in INTEGERS
    let:
      stop: limit + cast(select(int(stride) > 0, 1, -1), kind) if inclusive else limit
    out: Range(first, stop, stride, output_type=kind)
  whole_reals:
    when: >-
      not inclusive and known([first, stride])
      and all([float(value) % 1 == 0 for value in [first, stride]])
    out: Range(first, limit, stride, output_type=kind)
  # Paddle adds step after step, and in f32 the rounding errors add up visibly.
  accumulated:
    when: kind == f32
    let:
      terms: Concat(first[None], Broadcast(stride, [count]), axis=0)
    out: CumSum(terms, 0)[:-1]
  general:
    out: first + cast(count_up(count, i64), kind) * stride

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
      start: {values: [0.0]}
      vary:
        end: [{values: [-2.1]}, {values: [-0.9]}, {values: [-4.2]}]
        step: [{values: [-0.3]}, {values: [-0.7]}]
    inclusive:
      call: '[paddle.range(*bounds, dtype=dtype) for bounds in ranges]'
      formats: [pir]
      ranges: [[1, 4, 1], [1, 7, 2], [1, 6, 2], [7, 1, -3], [7, 2, -3]]
      vary: {dtype: [f32, f64, i64]}
    wrong-direction: {bounds: [5, 0.5, 1.5], vary: {dtype: [f32, f64, i64]}, formats: [pir]}
    above-f32-precision:
      call: paddle.arange(start, start + 7, 3, 'int64')
      start: {values: [1000000001], dtype: i64}
