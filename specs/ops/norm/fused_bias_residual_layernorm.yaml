version: 2
op: fused_bias_residual_layernorm
summary: Adds a bias and a scaled residual, then normalizes as `layer_norm` does.

inputs:
  x: {dtypes: [f32, f16, bf16]}
  bias: {dtypes: [f32, f16, bf16], optional: true}
  residual: {dtypes: [f32, f16, bf16], optional: true}
  norm_weight: {dtypes: [f32, f16, bf16], optional: true}
  norm_bias: {dtypes: [f32, f16, bf16], optional: true}
attrs:
  epsilon: {type: float, default: 1e-5}
  residual_alpha: {type: float, default: 1.0}
  begin_norm_axis: {type: int, default: 1}
  quant_scale: {type: float, default: -1.0}
  quant_round_type: {type: int, default: 0, ignore: Belongs to `quant_scale`.}
  quant_max_bound: {type: float, default: 0.0, ignore: Belongs to `quant_scale`.}
  quant_min_bound: {type: float, default: 0.0, ignore: Belongs to `quant_scale`.}
outputs:
  out: {dtype: x.dtype}
  residual_out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy}

let:
  total: with_residual(x, bias, residual, residual_alpha)
  even: standardized(total, range(x.rank)[begin_norm_axis:], epsilon)

rules:
  quantized:
    when: quant_scale > 0
    refuse: it quantizes its result
  sum_only:
    when: norm_weight is None and norm_bias is None
    out: total
    residual_out: None
  general:
    out: scale_and_shift(even, norm_weight, norm_bias, [-1] + x.shape[begin_norm_axis:][1:])
    residual_out: None if residual is None else total

tests:                                  # Paddle's kernels need a GPU or AVX-512
  examples:
    residual:
      release: '3.0'
      attrs: {epsilon: 0.5, residual_alpha: 2.0}
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      bias: {values: [0, 1, 2], dtype: f32}
      residual: {values: [[1, 0, 2], [-1, 1, 0]], dtype: f32}
      norm_weight: {values: [1, 2, -1], dtype: f32}
      norm_bias: {values: [0, -1, -2], dtype: f32}
      expect:
        out: [[-0.15987, -3.23821, -3.27898], [-1.24475, 1.31168, -2.08891]]
        residual_out: [[3, -1, 9], [-2, 7, 3]]
    plain:
      release: '2.6'
      attrs: {epsilon: 0.5}
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      norm_weight: {values: [1, 2, -1], dtype: f32}
      expect: {out: [[0.15339, -2.45429, -1.07375], [-0.90536, 2.535, 0.36214]]}
    two-axes-without-weight:
      release: '3.0'
      attrs: {epsilon: 0.5}
      x: {values: [[[1, -2], [3, 6]]], dtype: f32}
      norm_bias: {values: [0, 1, 2, -1], dtype: f32}
      expect: {out: [[[-0.33333, -0.33333], [2.33333, 0.33333]]]}
    sum-only:
      release: '3.0'
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      residual: {values: [[1, 0, 2], [-1, 1, 0]], dtype: f32}
      expect: {out: [[2, -2, 5], [-1, 5, 1]]}
    bias-alone: {release: '3.0', x: [2, 3], bias: [3], refused: no residual}
    quantized: {release: '3.0', x: [2, 3], quant_scale: 0.5, refused: quantizes}
