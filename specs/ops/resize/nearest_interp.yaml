version: 2
op: nearest_interp
summary: Resizes an image or a volume by repeating or dropping pixels.
extends: resizing

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8, i32, i64]}
attrs:
  interp_method: {type: str, only: [nearest]}
  align_mode: {type: int, ignore: Only the linear modes read it.}

flags:
  first_version: The step between samples comes from the sizes, even when a scale is given.
  double_scale: Scales are f64.

names:
  - {format: pir, since: 3.3, sets: [double_scale]}
  - {format: pir, until: 3.3}
  - {format: legacy, op: nearest_interp_v2, until: 3.3}
  - {format: legacy, op: nearest_interp_v2, since: 3.3, sets: [double_scale]}
  - {format: legacy, until: 3.0, sets: [first_version], defaults: {scale: [0.0]}}

rules:
  general:
    out: to_layout(resize_nearest(image, counts, factors, steering, align_corners), data_format)

tests:
  call: >-
    F.interpolate(x, size, factor, 'nearest', data_format=data_format)
  vary:
    x: [[2, 3, 5, 7], [1, 4, 6, 3]]
    size: [null, [10, 21], [1, 9]]
    factor: [null, [2, 3], [0.5, 1.5], [1.7, 0.8]]
    data_format: [NCHW, NHWC]
  where: (size is None) != (factor is None)
  examples:
    volume:
      x: [1, 2, 3, 4, 5]
      vary: {factor: [[2, 1, 3], [1.5, 0.6, 2]], data_format: [NCDHW, NDHWC]}
    integers: {dtypes: [i32, i64], draw: {x: large}, factor: 2}
    rounded-step: {x: [1, 1, 2, 14], size: [82, 46]}
    every-plain-factor: {x: [1, 1, 3, 40], vary: {factor: [[5, 7], [6, 11], [9, 13], [14, 15]]}}
    whole-ratios: {x: [1, 2, 4, 6], vary: {size: [[2, 3], [8, 18]]}}
    size-stays: {vary: {factor: [1.125, [1.125, 2]]}}
    rounded-size: {x: [1, 1, 10, 90], factor: 0.7}
    rounded-size-fed:
      call: F.interpolate(x, None, target)
      vary: {x: [[1, 1, 10, 20], [1, 1, 1000, 2]]}
      target: {values: [0.7, 1.1], dtype: f32}
      dynamic: {target: []}
    fed-size:
      call: F.interpolate(x, target, mode='nearest')
      target: {values: [8, 3], dtype: i32}
      dynamic: {target: []}
    fed-scale:
      call: F.interpolate(x, None, target, mode='nearest')
      vary: {target: [{values: [1.7], dtype: f32}, {values: [0.6, 2.5], dtype: f32}]}
      dynamic: {target: []}
    scale-sets-the-step:
      call:
        pir: >-
          paddle._C_ops.nearest_interp(x, target, None, None, 'NCHW', 2, 2, 2, [3.0, 4.0],
          'nearest', False, 1)
        legacy: >-
          legacy_op('nearest_interp_v2', 'Out', X=x, OutSize=target, scale=[3.0, 4.0], out_h=2,
          out_w=2, interp_method='nearest', align_corners=False)
      target: {values: [10, 14], dtype: i32}
      weights: [target]
    too-few-scales:
      release: '3.0'
      op: pir nearest_interp
      attrs: {interp_method: nearest, align_corners: false, scale: [3.0], out_h: 1, out_w: 2}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1, 4]]]]}
    first-version:
      call: >-
        legacy_op('nearest_interp', 'Out', X=x, scale=factor, interp_method='nearest',
        align_corners=align_corners, align_mode=0)
      formats: [legacy]
      vary: {factor: [2.0, 1.7], align_corners: [false, true]}
    # 4 times this scale is 2 in f32, and less in f64.
    before-3-3:
      release: '3.2'
      op: pir nearest_interp
      attrs: {interp_method: nearest, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1, 4]]]]}
    legacy-since-3-3:
      release: '3.3'
      op: legacy nearest_interp_v2
      attrs: {interp_method: nearest, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1]]]]}
