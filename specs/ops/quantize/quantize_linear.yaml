version: 2
op: quantize_linear
summary: Rounds to whole steps of a stored scale, for the tensor or for each channel.
extends: linear_quantization

attrs:
  round_type: {type: int, default: 0, only: [0, 1]}
  is_test: {type: bool, default: true, only: [true]}
outputs:
  y: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: quantize_linear_}
  - format: legacy
    x: X
    scale: Scale
    zero_point: ZeroPoint
    in_accum: InAccum
    in_state: InState
    y: Y

rules:
  observer:
    when: only_observer
    y: x
  eight_bit_floats:
    when: top in [448, 57344]
    refuse: it quantizes to 8-bit floating point
  general:
    y: grid_steps(x, span, top, round_type)

tests:
  call:
    pir: >-
      paddle._C_ops.quantize_linear(x, scale, scale, scale, scale, quant_axis, bit_length,
      -2 ** (bit_length - 1), 2 ** (bit_length - 1) - 1, round_type, True, only_observer)[0]
    legacy: >-
      legacy_op('quantize_linear', 'Y', X=x, Scale=scale, ZeroPoint=scale, quant_axis=quant_axis,
      bit_length=bit_length, round_type=round_type, only_observer=only_observer)
  dtypes: [f32]
  draw: {scale: [0.5, 2.5]}
  weights: [scale]
  vary:
    x: [[3, 3], [3, 3, 2, 4]]
    scale: [{shape: [1], dtype: f32}, {shape: [3], dtype: f32}]
    quant_axis: [-1, 0, 1]
    bit_length: [8, 4]
  where: (quant_axis < 0) == (scale == [1])
  examples:
    ties:
      x: {values: [-9, -7.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 6.5, 9]}
      scale: {values: [7], dtype: f32}
      bit_length: 4
      only_observer: false
    by-channel: {scale: {shape: [3], dtype: f32}, quant_axis: 1, only_observer: false}
    zero-scale: {scale: {values: [0], dtype: f32}, draw: {x: [-1e-6, 1e-6]}, only_observer: false}
    zero-scale-ties-away: {scale: {values: [0], dtype: f32}, round_type: 1, only_observer: false}
    int8:
      options: [int8]
      x: {values: [-3, -1.99, -0.7, 0, 0.01, 0.6, 1.9, 3]}    # near ties may fall either way
      scale: {values: [2], dtype: f32}
      vary: {bit_length: [8, 4], round_type: [0, 1], only_observer: [false]}
    int8-by-channel:
      options: [int8]
      x: {values: [[-3, -3], [-0.7, -0.7], [0.6, 1.9]]}
      scale: {values: [2, 1], dtype: f32}
      vary: {quant_axis: [1], round_type: [0, 1], only_observer: [false]}
    in-place:
      release: '3.0'
      op: quantize_linear_
      attrs: {quant_axis: -1, qmax: 10}
      x: {values: [0.26, -3]}
      scale: {values: [2], dtype: f32}
      expect: {y: [1, -11]}
    eight-bit-floats:
      release: '3.0'
      vary: {x: [[3]], scale: [{shape: [3], dtype: f32}], qmax: [448, 57344]}
      refused: 8-bit floating point
