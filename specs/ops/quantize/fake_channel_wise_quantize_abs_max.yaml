version: 2
op: fake_channel_wise_quantize_abs_max
summary: Rounds each channel to a grid that reaches its largest magnitude.
targets: [ReduceMax-1, Reshape-1]

inputs:
  x: {dtypes: [f32, f16]}
attrs:
  bit_length: {type: int, default: 8}
  round_type: {type: int, default: 1, only: [0, 1]}
  quant_axis: {type: int, default: 0, only: [0, 1]}
  is_test: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}
  out_scale: {dtype: x.dtype}

flags:
  dequantizes: The result is scaled back from steps to values.

names:
  - {format: pir}
  - {format: pir, op: fake_channel_wise_quantize_dequantize_abs_max, sets: [dequantizes]}
  - {format: legacy, x: X, out: Out, out_scale: OutScale}
  - format: legacy
    op: fake_channel_wise_quantize_dequantize_abs_max
    x: X
    out: Out
    out_scale: OutScale
    sets: [dequantizes]

let:
  other_axes: '[axis for axis in range(x.rank) if axis != quant_axis]'
  largest: ReduceMax(abs(x), other_axes, keep_dims=True) if other_axes else abs(x)

rules:
  stored_scale:
    when: is_test and not dequantizes
    refuse: it takes its scales from whatever its own output held before
  general:
    out: on_grid(x, largest, bit_length, round_type, dequantizes)
    out_scale: Reshape(largest, [-1])

tests:
  call:
    pir: >-
      paddle._C_ops.fake_channel_wise_quantize_dequantize_abs_max(x, bit_length, round_type,
      quant_axis)
    legacy: >-
      legacy_op('fake_channel_wise_quantize_dequantize_abs_max', 'Out OutScale', X=x,
      bit_length=bit_length, quant_axis=quant_axis)
  dtypes: [f32]
  vary:
    x: [[5], [2, 5], [2, 3, 4, 2]]
    bit_length: [8, 4]
  where: quant_axis < len(x)
  examples:
    empty-channel: {x: {values: [[0, 0], [1, -3]]}, quant_axis: 0}
    int8:
      options: [int8]
      x: {values: [[0, 0, 0], [1, -3, 0.7], [5e-40, 0, -2e-40]]}
      quant_axis: 0
    # Exporting sets `is_test`, with which Paddle cannot run the operator that only quantizes.
    steps:
      release: '3.0'
      op: fake_channel_wise_quantize_abs_max
      x: {values: [[1, 4], [1, -3]]}
      expect: {out: [[32, 127], [42, -127]], out_scale: [4, 3]}
    legacy-steps:
      release: '1.8'
      op: fake_channel_wise_quantize_abs_max
      x: {values: [[1, 4], [1, -3]]}
      expect: {out: [[32, 127], [42, -127]], out_scale: [4, 3]}
    stored-scale:
      release: '2.4'
      op: fake_channel_wise_quantize_abs_max
      attrs: {is_test: true}
      x: [2, 3]
      refused: its own output
