version: 2
op: fake_quantize_abs_max
summary: Rounds to a grid that reaches the tensor's largest magnitude.
targets: [ReduceMax-1, Reshape-1]

inputs:
  x: {dtypes: [f32, f16]}
attrs:
  bit_length: {type: int, default: 8}
  round_type: {type: int, default: 1, only: [0, 1]}
outputs:
  out: {dtype: x.dtype}
  out_scale: {dtype: x.dtype}

flags:
  dequantizes: The result is scaled back from steps to values.

names:
  - {format: pir}
  - {format: pir, op: fake_quantize_dequantize_abs_max, sets: [dequantizes]}
  - {format: legacy, x: X, out: Out, out_scale: OutScale}
  - format: legacy
    op: fake_quantize_dequantize_abs_max
    x: X
    out: Out
    out_scale: OutScale
    sets: [dequantizes]

let:
  largest: ReduceMax(abs(x), range(x.rank), keep_dims=False)

rules:
  general:
    out: on_grid(x, largest, bit_length, round_type, dequantizes)
    out_scale: Reshape(largest, [1])

tests:
  call:
    pir: getattr(paddle._C_ops, kind)(x, bit_length, round_type)
    legacy: legacy_op(kind, 'Out OutScale', X=x, bit_length=bit_length)
  dtypes: [f32]
  vary:
    kind: [fake_quantize_abs_max, fake_quantize_dequantize_abs_max]
    x: [[5], [2, 3, 4]]
    bit_length: [8, 4]
  examples:
    ties: {x: {values: [-7, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5]}, bit_length: 4}
    zeros: {x: {values: [0, 0]}}
