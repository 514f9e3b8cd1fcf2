version: 2
op: rms_norm
summary: Divides by the root of the mean square over the trailing axes, then scales and shifts.
targets: [ReduceMean-1, Sqrt-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
  residual: {dtypes: [f32, f64, f16, bf16], optional: true}
  norm_weight: {dtypes: [f32, f64, f16, bf16], optional: true}
  norm_bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  epsilon: {type: float, default: 1e-5}
  begin_norm_axis: {type: int, default: -1}
  normalized_shape: {type: ints, default: []}
  quant_scale: {type: float, default: -1.0}
  quant_round_type: {type: int, default: 0, ignore: Belongs to `quant_scale`.}
  quant_max_bound: {type: float, default: 0.0, ignore: Belongs to `quant_scale`.}
  quant_min_bound: {type: float, default: 0.0, ignore: Belongs to `quant_scale`.}
outputs:
  out: {dtype: x.dtype}
  residual_out: {dtype: x.dtype}

names:                                  # 3.3 renamed the fused operator, and reused its name
  - {format: pir, until: '3.3'}
  - {format: pir, op: fused_rms_norm_quant}
  - {format: pir, since: '3.3', operands: [x, scale], norm_weight: scale, results: [out]}
  - {format: legacy, until: '3.3'}

let:
  total: with_residual(x, bias, residual, 1)
  first: -len(normalized_shape) if normalized_shape else begin_norm_axis
  wide: total if x.dtype == f64 else cast(total, f32)
  mean_square: ReduceMean(wide ** 2, range(x.rank)[first:], keep_dims=True)
  even: cast(wide * Sqrt(mean_square + epsilon) ** -1, x.dtype)

rules:
  quantized:
    when: quant_scale > 0
    refuse: it quantizes its result
  general:
    out: scale_and_shift(even, norm_weight, norm_bias, [-1] + x.shape[first:][1:])
    residual_out: None if residual is None else total

tests:                                  # Paddle's kernels need a GPU or AVX-512
  examples:
    renamed:
      release: '3.3'
      op: fused_rms_norm_quant
      attrs: {epsilon: 0.5, begin_norm_axis: 1}
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      norm_weight: {values: [1, 2, -1], dtype: f32}
      expect: {out: [[0.43994, -1.75977, -1.31982], [0, 3.22155, -0.40269]]}
    legacy:
      release: '2.6'
      op: rms_norm
      attrs: {epsilon: 0.5, begin_norm_axis: 1}
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      norm_weight: {values: [1, 2, -1], dtype: f32}
      expect: {out: [[0.43994, -1.75977, -1.31982], [0, 3.22155, -0.40269]]}
    two-axes:
      release: '3.3'
      op: rms_norm
      attrs: {epsilon: 0.5, normalized_shape: [2, 3]}
      x: {values: [[[1, -2, 3], [0, 4, 1]]], dtype: f32}
      norm_weight: {values: [[1, 0, 2], [-1, 1, 0]], dtype: f32}
      expect: {out: [[[0.42008, -0, 2.5205], [0, 1.68034, 0]]]}
    residual:
      release: '3.0'
      attrs: {epsilon: 0.5, begin_norm_axis: 1}
      x: {values: [[1, -2, 3], [0, 4, 1]], dtype: f32}
      bias: {values: [0, 1, 2], dtype: f32}
      residual: {values: [[1, 0, 2], [-1, 1, 0]], dtype: f32}
      norm_weight: {values: [1, 2, -1], dtype: f32}
      norm_bias: {values: [0, -1, -2], dtype: f32}
      expect:
        out: [[0.46499, -1.46499, -3.62747], [-0.25131, 2.01575, -2.75394]]
        residual_out: [[2, -1, 7], [-1, 6, 3]]
    squares-beyond-f16:
      release: '3.3'
      op: rms_norm
      x: {values: [[300, -400]], dtype: f16}
      expect: {out: [[0.84853, -1.13137]]}
    bias-alone: {release: '3.0', x: [2, 3], bias: [3], refused: no residual}
    quantized: {release: '3.0', x: [2, 3], quant_scale: 0.5, refused: quantizes}
