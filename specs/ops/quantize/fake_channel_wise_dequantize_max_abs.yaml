version: 2
op: fake_channel_wise_dequantize_max_abs
summary: Turns the steps of a weight, or of its product with quantized input, back into values.

inputs:
  x: {dtypes: [f32, f64, f16]}
  scales: {type: tensors, dtypes: [f32, f64, f16]}    # the weight's by channel, then the input's
attrs:
  quant_bits: {type: ints, default: [8]}
  quant_axis: {type: int, default: 0, only: [0, 1]}
  x_num_col_dims: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scales: Scales, out: Out}

let:
  top: prod([2 ** (bits - 1) - 1 for bits in quant_bits[:len(scales)]])

rules:
  weight:
    when: len(scales) == 1
    out: x * (scale_against(scales[0], x, quant_axis) / top)
  product:
    let:
      span: scale_against(scales[0], x, max(x_num_col_dims, 1)) * scale_against(scales[1], x, -1)
    out: x * (span / top)

tests:
  call:
    pir: >-
      paddle._C_ops.fake_channel_wise_dequantize_max_abs(x, scales, quant_bits, quant_axis,
      x_num_col_dims)
    legacy: >-
      legacy_op('fake_channel_wise_dequantize_max_abs', 'Out', X=x, Scales=scales,
      quant_bits=quant_bits, quant_axis=quant_axis, x_num_col_dims=x_num_col_dims)
  dtypes: [f32, f64]
  draw: {x: [-1000, 1000]}
  vary:
    x: [[3, 3, 3], [3, 3, 3, 2]]
    scales: [[[3]], [[3], [1]]]
    quant_bits: [[8, 4], [5, 8]]
    x_num_col_dims: [1, 2]
