version: 2
op: flash_attn
summary: Scaled dot-product attention over [batch, time, heads, features] tensors.
targets: [Range-4]

inputs:
  q: {dtypes: [f32, f16, bf16]}
  k: {dtypes: [f32, f16, bf16]}
  v: {dtypes: [f32, f16, bf16]}
  fixed_seed_offset: {dtypes: [i64], optional: true, ignore: Concerns only dropout.}
  attn_mask: {dtypes: [f32, f16, bf16], optional: true}
attrs:
  dropout: {type: float, default: 0.0}
  causal: {type: bool, default: false}
  is_test: {type: bool, default: false}
  return_softmax: {type: bool, default: false, ignore: A model that reads it is refused.}
  rng_name: {type: str, default: '', ignore: Concerns only dropout.}
outputs:
  out: {dtype: q.dtype}

names:
  - {format: pir}
  - {format: legacy}

let:
  scale: float(q.shape[3]) ** -0.5
  lead: k.shape[1] - q.shape[1]         # the last query lines up with the last key

rules:
  training:
    when: not is_test and dropout > 0
    refuse: it was saved in training mode, and drops scores at random
  all_keys:
    when: not causal
    out: attend(q, k, v, attn_mask, scale)
  earlier_keys:
    let:
      mask: causally_masked(attn_mask, q.shape[1], k.shape[1], lead, q.dtype)
      sees_a_key: Range(0, q.shape[1], 1, output_type=i64) + lead >= 0
    out: select(sees_a_key[:, None, None], attend(q, k, v, mask, scale), 0)

tests:                                  # Paddle has a kernel only for GPUs
  examples:
    plain:
      release: '2.6'
      attrs: {dropout: 0.5, is_test: true}
      q: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      k: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      v: {values: [[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype: f32}
      expect:
        out: [[[[3.58396, 0.00787]], [[1.67625, 0.01848]]]]
    masked:
      release: '3.0'
      q: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      k: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      v: {values: [[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype: f32}
      attn_mask: {values: [[[[0, 1, -2], [2, 0, 1]]]], dtype: f32}
      expect:
        out: [[[[2.44506, -1.28546]], [[1.13456, 1.62071]]]]
    causal:
      release: '3.0'
      attrs: {causal: true}
      q: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      k: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      v: {values: [[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype: f32}
      expect:
        out: [[[[1.66048, 0.01857]], [[1.67625, 0.01848]]]]
    more-queries:
      release: '3.0'
      attrs: {causal: true}
      q: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      k: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      v: {values: [[[[1, 2]], [[3, -4]]]], dtype: f32}
      expect:
        out: [[[[0, 0]], [[1, 2]], [[1.02833, 1.915]]]]
    shared-heads:
      release: '3.0'
      q: {values: [[[[1, 0], [2, 1], [-1, 1], [3, -2]]]], dtype: f32}
      k: {values: [[[[1, 0], [2, 1]], [[0, 2], [1, -1]]]], dtype: f32}
      v: {values: [[[[1, 0], [5, 2]], [[2, 3], [7, 0]]]], dtype: f32}
      expect:
        out: [[[[1.33024, 0.99072], [1.5, 1.5], [5.66048, 1.33952], [6.33952, 0.66048]]]]
    training:
      release: '3.0'
      attrs: {dropout: 0.5}
      vary: {q: [[1, 2, 1, 2]], k: [[1, 2, 1, 2]], v: [[1, 2, 1, 2]]}
      refused: training mode
