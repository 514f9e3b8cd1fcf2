version: 2
op: memory_efficient_attention
summary: Attention over [batch, time, heads, features] tensors, with a scale of its own.

inputs:
  query: {dtypes: [f32, f16, bf16]}
  key: {dtypes: [f32, f16, bf16]}
  value: {dtypes: [f32, f16, bf16]}
  bias: {dtypes: [f32, f16, bf16], optional: true}
  cu_seqlens_q: {dtypes: [i32], optional: true}
  cu_seqlens_k: {dtypes: [i32], optional: true}
  causal_diagonal: {dtypes: [i32], optional: true}
  seqlen_k: {dtypes: [i32], optional: true}
  max_seqlen_q: {type: number, default: -1, ignore: Concerns only packed sequences.}
  max_seqlen_k: {type: number, default: -1, ignore: Concerns only packed sequences.}
attrs:
  causal: {type: bool, default: false}
  dropout_p: {type: float, default: 0.0}
  scale: {type: float, default: -1.0}
  is_test: {type: bool, default: false}
outputs:
  output: {dtype: query.dtype}

names:
  - {format: pir}

let:
  packing: '[cu_seqlens_q, cu_seqlens_k, causal_diagonal, seqlen_k]'
  mask: causally_masked(bias, query.shape[1], key.shape[1], 0, query.dtype) if causal else bias

rules:
  training:
    when: not is_test and dropout_p > 0
    refuse: it was saved in training mode, and drops scores at random
  packed:
    when: any([part is not None for part in packing])
    refuse: it packs several sequences into one
  general:
    output: attend(query, key, value, mask, float(query.shape[3]) ** -0.5 if scale < 0 else scale)

tests:                                  # Paddle has a kernel only for GPUs
  examples:
    biased:
      release: '3.0'
      attrs: {dropout_p: 0.5, is_test: true}
      query: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      key: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      value: {values: [[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype: f32}
      bias: {values: [[[[0, 1, -2], [2, 0, 1]]]], dtype: f32}
      expect:
        output: [[[[2.44506, -1.28546]], [[1.13456, 1.62071]]]]
    causal:
      release: '3.0'
      attrs: {causal: true, scale: 0.25}
      query: {values: [[[[1, 0]], [[-1, 2]]]], dtype: f32}
      key: {values: [[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype: f32}
      value: {values: [[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype: f32}
      expect:
        output: [[[[1, 2]], [[1.87565, -0.62694]]]]
    shared-heads:
      release: '3.0'
      query: {values: [[[[1, 0, 2, 0], [2, 1, 0, -1], [-1, 1, 0, 1], [3, -2, 1, 0]]]], dtype: f32}
      key: {values: [[[[1, 0, 1, 2], [2, 1, 0, 0]], [[0, 2, -1, 1], [1, -1, 2, 1]]]], dtype: f32}
      value: {values: [[[[1], [5]], [[2], [7]]]], dtype: f32}
      expect:
        output: [[[[1.07586], [1.62246], [6.0], [6.63515]]]]
    training:
      release: '3.0'
      attrs: {dropout_p: 0.5}
      vary: {query: [[1, 2, 1, 2]], key: [[1, 2, 1, 2]], value: [[1, 2, 1, 2]]}
      refused: training mode
    packed:
      release: '3.0'
      vary: {query: [[1, 2, 1, 2]], key: [[1, 2, 1, 2]], value: [[1, 2, 1, 2]]}
      cu_seqlens_q: {values: [0, 1, 2], dtype: i32}
      refused: packs several sequences
