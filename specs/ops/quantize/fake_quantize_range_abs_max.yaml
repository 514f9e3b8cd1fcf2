version: 2
op: fake_quantize_range_abs_max
summary: Rounds to whole steps of the largest magnitude that the last steps of training saw.

inputs:
  x: {dtypes: [f32, f16]}
  in_scale: {dtypes: [f32, f16]}
  iter: {dtypes: [i64], optional: true, ignore: Concerns only training.}
attrs:
  window_size: {type: int, default: 10000, ignore: Concerns only training.}
  bit_length: {type: int, default: 8}
  is_test: {type: bool, default: false}
  round_type: {type: int, default: 1, only: [0, 1]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: fake_quantize_range_abs_max_}
  - {format: legacy, x: X, in_scale: InScale, iter: Iter, out: Out}

rules:
  training:
    when: not is_test
    refuse: it was saved in training mode, so each run would move its scale
  general:
    out: on_grid(x, scale_against(in_scale, x, -1), bit_length, round_type, False)

tests:
  call:
    pir: >-
      paddle._C_ops.fake_quantize_range_abs_max(x, in_scale, None, 10, bit_length, True,
      round_type)[0]
    legacy: >-
      legacy_op('fake_quantize_range_abs_max', 'Out OutScale', X=x, InScale=in_scale,
      bit_length=bit_length, is_test=True)[0]
  dtypes: [f32]
  draw: {in_scale: [0.5, 2.5]}
  weights: [in_scale]
  vary:
    x: [[5], [2, 3, 4]]
    in_scale: [[1]]
    bit_length: [8, 4]
  examples:
    in-place:
      release: '3.0'
      op: fake_quantize_range_abs_max_
      attrs: {is_test: true}
      x: {values: [0.5, -3]}
      in_scale: {values: [2]}
      expect: {out: [32, -127]}
    training: {release: '2.4', x: [3], in_scale: [1], refused: training mode}
