version: 2
op: fake_dequantize_max_abs
summary: Turns steps back into values, where `max_range` steps reach `scale`.

inputs:
  x: {dtypes: [f32, f64, f16, i8, i16]}
  scale: {dtypes: [f32, f64, f16]}
attrs:
  max_range: {type: float}
outputs:
  out: {dtype: scale.dtype}

names:
  - {format: pir}
  - {format: pir, op: dequantize_abs_max}
  - {format: legacy, x: X, scale: Scale, out: Out}
  - {format: legacy, op: dequantize_abs_max, x: X, scale: Scale, out: Out}

rules:
  general:
    out: cast(x, scale.dtype) * (scale_against(scale, x, -1) / max_range)

tests:
  call:
    pir: paddle._C_ops.fake_dequantize_max_abs(x, scale, max_range)
    legacy: legacy_op('fake_dequantize_max_abs', 'Out', X=x, Scale=scale, max_range=max_range)
  dtypes: [f32]
  vary:
    x: [[5], [2, 3, 4]]
    scale: [{shape: [1], dtype: f32}]
    max_range: [127.0, 2.5]
  examples:
    bytes:
      call:
        pir: paddle._C_ops.dequantize_abs_max(x, scale, 127.0)
        legacy: >-
          legacy_op('dequantize_abs_max', dict(Out='float32'), X=x, Scale=scale, max_range=127.0)
      dtypes: [i8]
