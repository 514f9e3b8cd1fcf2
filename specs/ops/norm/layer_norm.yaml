version: 2
op: layer_norm
summary: Normalizes over the trailing axes, then scales and shifts each element.

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  scale: {dtypes: [f32, f64, f16, bf16], optional: true}
  bias: {dtypes: [f32, f64, f16, bf16], optional: true}
attrs:
  epsilon: {type: float, default: 1e-5}
  begin_norm_axis: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scale: Scale, bias: Bias, out: Y}

let:
  axes: range(x.rank)[begin_norm_axis:]
  shape: '[-1] + x.shape[begin_norm_axis:][1:]'       # both vectors are stored flat

rules:
  general:
    out: scale_and_shift(standardized(x, axes, epsilon), scale, bias, shape)

tests:
  call:
    pir: paddle._C_ops.layer_norm(x, scale, bias, epsilon, begin_norm_axis)
    legacy: >-
      legacy_op('layer_norm', 'Y Mean Variance', X=x, Scale=scale, Bias=bias, epsilon=epsilon,
      begin_norm_axis=begin_norm_axis)[0]
  dtypes: [f32, f64]
  weights: [scale, bias]
  vary:
    x: [[4, 6], [4, 2, 3], [2, 4, 6], [2, 4, 3, 2], [2, 2, 3, 2, 6], [2, 2, 1, 2, 3, 2]]
    scale: [[6], null]
    bias: [[6], null]
    epsilon: [1e-5, 1e-3]
    begin_norm_axis: [1, 2, 4]
  where: np.prod(x[begin_norm_axis:]) == 6
  examples:
    small-variance: {x: [4, 6], begin_norm_axis: 1, epsilon: 1e-3, draw: {x: [-0.02, 0.02]}}
    no-samples: {x: [0, 6], begin_norm_axis: 1, formats: [pir]}
