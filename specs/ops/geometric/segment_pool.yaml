version: 2
op: segment_pool
summary: Combines the rows that share a segment number. The numbers rise, and gaps give 0.
limits:
  - Among numbers and NaN, MIN and MAX give NaN if it comes first, and Paddle's if it comes last.

inputs:
  x: {dtypes: [f16, bf16, f32, f64, i32, i64]}
  segment_ids: {dtypes: [i32, i64]}
attrs:
  pooltype: {type: str, default: SUM, only: [SUM, MEAN, MIN, MAX]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, segment_ids: SegmentIds, out: Out}

rules:
  general:
    out: pooled_rows(x, segment_ids, int(segment_ids[-1]) + 1, pooltype)

tests:
  call: getattr(paddle.geometric, 'segment_' + pooltype.lower())(x, segment_ids)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[6], [6, 3], [6, 2, 3]]
    segment_ids:
      - {values: [0, 0, 0, 1, 2, 2], dtype: i32}
      - {values: [1, 1, 4, 4, 4, 6], dtype: i64}
  examples:
    large-integers:
      call: |
        g = paddle.geometric
        [pool(x, segment_ids) for pool in (g.segment_sum, g.segment_mean, g.segment_max)]
      x: {shape: [6, 3], dtype: i32, draw: [-500000000, 500000000]}
    infinite-extremes:
      x: {values: [[-.inf, .inf, .nan], [-.inf, .inf, .nan]], dtype: f32}
      segment_ids: {values: [1, 1], dtype: i32}
      vary: {pooltype: [MAX, MIN]}
