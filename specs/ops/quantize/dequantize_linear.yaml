version: 2
op: dequantize_linear
summary: Turns whole steps of a stored scale back into values.
extends: linear_quantization
limits:
  - With the `int8` option, stored steps that are not whole bytes are rounded to such.

inputs:
  x: {dtypes: [f32, f64, f16, i8]}
attrs:
  round_type: {type: int, default: 0, ignore: Nothing is rounded.}
outputs:
  y: {dtype: x.dtype if only_observer else scale.dtype}

names:
  - {format: pir}
  - {format: pir, op: dequantize_linear_}
  - format: legacy
    x: X
    scale: Scale
    zero_point: ZeroPoint
    in_accum: InAccum
    in_state: InState
    y: Y

let:
  step: span / top
  values: cast(x, scale.dtype) * step

rules:
  observer:
    when: only_observer
    y: x
  int8_weights:                         # the plugin would otherwise fold them into reals
    when: option('int8') and top == 127 and known(x)
    y: byte_grid(values, step, step, 0)
  general:
    y: values

tests:
  call: >-
    legacy_op('dequantize_linear', dict(Y='float32'), X=x, Scale=scale, ZeroPoint=scale,
    quant_axis=quant_axis, bit_length=bit_length, only_observer=only_observer)
  formats: [legacy]                     # the CPU kernel of 3.3 is faulty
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
    bytes:
      vary: {scale: [{shape: [3], dtype: f32}], quant_axis: [0, 1], only_observer: [false]}
      dtypes: [i8]
    int8:
      options: [int8]
      weights: [x, scale]
      call: >-
        other + legacy_op('dequantize_linear', 'Y', X=x, Scale=scale, ZeroPoint=scale,
        bit_length=bit_length)
      other: {shape: [1], dtype: f32}
      vary: {x: [{values: [[-128, 3], [127, 0], [-5, 64]]}], bit_length: [8, 4]}
      scale: {shape: [3], dtype: f32}
    explicit-range:
      release: '3.0'
      attrs: {quant_axis: 0, qmax: 10}
      x: {values: [1, -11], dtype: i8}
      scale: {values: [2, 5], dtype: f32}
      expect: {y: [0.2, -5.5]}
    in-place:
      release: '3.0'
      op: dequantize_linear_
      attrs: {quant_axis: -1, qmax: 10}
      x: {values: [1, -11], dtype: f32}
      scale: {values: [2], dtype: f32}
      expect: {y: [0.2, -2.2]}
