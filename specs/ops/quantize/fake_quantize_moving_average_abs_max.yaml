version: 2
op: fake_quantize_moving_average_abs_max
summary: Rounds to a grid that reaches a scale learnt in training.

inputs:
  x: {dtypes: [f32, f16]}
  in_scale: {dtypes: [f32, f16]}
  in_accum: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
  in_state: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
attrs:
  moving_rate: {type: float, default: 0.9, ignore: Concerns only training.}
  bit_length: {type: int, default: 8}
  is_test: {type: bool, default: false}
  round_type: {type: int, default: 1, only: [0, 1]}
outputs:
  out: {dtype: x.dtype}

flags:
  dequantizes: The result is scaled back from steps to values.

names:
  - {format: pir}
  - {format: pir, op: fake_quantize_moving_average_abs_max_}
  - {format: pir, op: fake_quantize_dequantize_moving_average_abs_max, sets: [dequantizes]}
  - {format: pir, op: fake_quantize_dequantize_moving_average_abs_max_, sets: [dequantizes]}
  - format: legacy
    x: X
    in_scale: InScale
    in_accum: InAccum
    in_state: InState
    out: Out
  - format: legacy
    op: fake_quantize_dequantize_moving_average_abs_max
    x: X
    in_scale: InScale
    in_accum: InAccum
    in_state: InState
    out: Out
    sets: [dequantizes]

rules:
  training:
    when: not is_test
    refuse: it was saved in training mode, so each run would move its scale
  general:
    out: on_grid(x, scale_against(in_scale, x, -1), bit_length, round_type, dequantizes)

tests:
  call:
    pir: >-
      getattr(paddle._C_ops, kind)(x, in_scale, None, None, 0.9, bit_length, True, round_type)[0]
    legacy: >-
      legacy_op(kind, 'Out OutScale', X=x, InScale=in_scale, bit_length=bit_length, is_test=True)[0]
  dtypes: [f32]
  draw: {in_scale: [0.5, 2.5]}
  weights: [in_scale]
  vary:
    kind: [fake_quantize_moving_average_abs_max, fake_quantize_dequantize_moving_average_abs_max]
    x: [[5], [2, 3, 4]]
    in_scale: [[1]]
    bit_length: [8, 4]
  examples:
    ties:
      x: {values: [-9, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 9]}
      in_scale: {values: [7]}
      bit_length: 4
    special: {x: {shape: [16], draw: special}, vary: {round_type: [0, 1]}}
    int8:
      options: [int8]
      vary:
        kind: [fake_quantize_dequantize_moving_average_abs_max]
        x: [{values: [-3, -1.99, -0.7, 0, 0.01, 0.6, 1.9, 3]}]    # near ties may fall either way
        in_scale: [{values: [2]}]
        bit_length: [8, 4]
    in-place:
      release: '3.0'
      op: fake_quantize_moving_average_abs_max_
      attrs: {is_test: true}
      x: {values: [0.5, -3]}
      in_scale: {values: [2]}
      expect: {out: [32, -127]}
    in-place-dequantized:
      release: '3.0'
      op: fake_quantize_dequantize_moving_average_abs_max_
      attrs: {is_test: true}
      x: {values: [0.5, -3]}
      in_scale: {values: [2]}
      expect: {out: [0.503937, -2]}
    training: {release: '2.4', x: [3], in_scale: [1], refused: training mode}
