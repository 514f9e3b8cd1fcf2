version: 2
op: fused_rotary_position_embedding
summary: Turns pairs of features of queries, keys and values by angles that depend on position.
targets: [Cos-1, Gather-8, Range-4, Reshape-1, Sin-1, Transpose-1]

inputs:
  q: {dtypes: [f32, f64, f16, bf16]}    # [batch, time, heads, features]
  k: {dtypes: [f32, f64, f16, bf16], optional: true}
  v: {dtypes: [f32, f64, f16, bf16], optional: true}
  sin: {dtypes: [f32, f64, f16, bf16], optional: true}
  cos: {dtypes: [f32, f64, f16, bf16], optional: true}
  position_ids: {dtypes: [i64], optional: true}
attrs:
  use_neox_rotary_style: {type: bool, default: true}    # pairs neighbours, rather than halves
  time_major: {type: bool, default: false}
  rotary_emb_base: {type: float, default: 10000.0}
outputs:
  out_q: {dtype: q.dtype}
  out_k: {dtype: q.dtype}
  out_v: {dtype: q.dtype}

names:
  - {format: pir}
  - {format: legacy}

let:
  width: q.shape[3]
  features: Range(0, width, 1, output_type=i64)
  times: Range(0, q.shape[0 if time_major else 1], 1, output_type=i64)
  angles: >-
    cast(times, f32)[:, None] / rotary_emb_base ** (cast(features // 2 * 2, f32) / float(width))
  tables: >-
    [Sin(angles), Cos(angles)] if sin is None
    else [Reshape(table, [-1, table.shape[-1]]) for table in [sin, cos]]
  positions: times[None] if position_ids is None else position_ids
  sines, cosines: >-
    [cast(Gather(table, Transpose(positions, [1, 0]) if time_major else positions, 0), q.dtype)
    [:, :, None] for table in tables]
  first_of_pair: features % 2 == 0 if use_neox_rotary_style else features < width // 2
  gap: 1 if use_neox_rotary_style else width // 2
  partners: select(first_of_pair, features + gap, features - gap)
  signed_sines: select(first_of_pair, -sines, sines)
  turned: >-
    [None if x is None else x * cosines + Gather(x, partners, 3) * signed_sines for x in [q, k, v]]

rules:
  no_tables:
    when: sin is None and (position_ids is not None or not use_neox_rotary_style)
    refuse: without `sin` and `cos`, only neighbouring features in plain order convert
  table_per_sample:
    when: sin is not None and sin.rank == 4 and known(sin.shape[0]) and sin.shape[0] > 1
    refuse: its `sin` and `cos` have a table for each sample
  general:
    out_q: turned[0]
    out_k: turned[1]
    out_v: turned[2]

tests:                                  # Paddle has a kernel only for GPUs
  examples:
    neighbours:
      release: '2.6'
      q: {values: [[[[1, 2, 3, 4]], [[5, 6, 7, 8]]]], dtype: f32}
      k: {values: [[[[-2, -1, 0, 1]], [[2, 3, 4, 5]]]], dtype: f32}
      v: {values: [[[[2, 3, 4, 5]], [[6, 7, 8, 9]]]], dtype: f32}
      sin: {values: [[1, 0, 2, 1], [0, 1, -1, 2]], dtype: f32}
      cos: {values: [[0, 1, 1, 2], [2, 1, 0, 1]], dtype: f32}
      expect:
        out_q: [[[[-2, 2, -5, 11]], [[10, 11, 8, 22]]]]
        out_k: [[[[1, -1, -2, 2]], [[4, 5, 5, 13]]]]
        out_v: [[[[-3, 3, -6, 14]], [[12, 13, 9, 25]]]]
    halves-by-position:
      release: '3.0'
      attrs: {use_neox_rotary_style: false}
      q: {values: [[[[1, 2, 3, 4]], [[5, 6, 7, 8]]]], dtype: f32}
      sin: {values: [[[[1, 0, 2, 1]], [[0, 1, -1, 2]], [[3, 1, 0, 1]]]], dtype: f32}
      cos: {values: [[[[0, 1, 1, 2]], [[2, 1, 0, 1]], [[1, 1, 2, 0]]]], dtype: f32}
      position_ids: {values: [[2, 0]], dtype: i64}
      expect:
        out_q: [[[[-8, -2, 6, 2]], [[-7, 6, 17, 22]]]]
    time-major:
      release: '3.0'
      attrs: {time_major: true, rotary_emb_base: 100.0}
      q: {values: [[[[1, 2, 3, 4]]], [[[5, 6, 7, 8]]]], dtype: f32}
      expect:
        out_q: [[[[1, 2, 3, 4]]], [[[-2.34731, 7.44917, 6.16636, 8.65887]]]]
    no-tables:
      release: '3.0'
      attrs: {use_neox_rotary_style: false}
      q: [1, 2, 1, 4]
      refused: without `sin` and `cos`
    table-per-sample:
      release: '3.0'
      dynamic: {sin: []}
      vary: {q: [[2, 3, 1, 4]], sin: [[2, 3, 1, 4]], cos: [[2, 3, 1, 4]]}
      refused: for each sample
