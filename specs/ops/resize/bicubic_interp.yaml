version: 2
op: bicubic_interp
summary: Resizes an image, fitting cubics to the sixteen pixels around each sample.
extends: resizing

attrs:
  interp_method: {type: str, only: [bicubic]}
  align_mode: {type: int, ignore: Only the linear modes read it.}

flags:
  first_version: The step between samples comes from the sizes, even when a scale is given.
  double_scale: Scales are f64.

names:
  - {format: pir, since: 3.3, sets: [double_scale]}
  - {format: pir, until: 3.3}
  - {format: legacy, op: bicubic_interp_v2, until: 3.3}
  - {format: legacy, op: bicubic_interp_v2, since: 3.3, sets: [double_scale]}
  - {format: legacy, until: 3.0, sets: [first_version], defaults: {scale: [0.0]}}

rules:
  general:
    let:
      resized: resize_smoothly(image, True, counts, factors, steering, align_corners, True, False)
    out: to_layout(resized, data_format)

tests:
  call: >-
    F.interpolate(x, size, factor, 'bicubic', align_corners, data_format=data_format)
  vary:
    x: [[2, 3, 5, 7], [1, 4, 6, 3]]
    size: [null, [8, 3]]
    factor: [null, 2, [0.75, 1.5], [1.7, 0.8]]
    align_corners: [false, true]
    data_format: [NCHW, NHWC]
  where: (size is None) != (factor is None)
  examples:
    one-row: {vary: {size: [[1, 9]], align_corners: [false, true]}}
    one-row-by-scale: {vary: {factor: [[0.25, 2], [0.25, 0.5]]}}
    size-stays: {vary: {factor: [1.125, [1.125, 2]]}}
    fed-size:
      call: F.interpolate(x, target, mode='bicubic')
      target: {values: [8, 1], dtype: i32}
      dynamic: {target: []}
    fed-scale:
      call: F.interpolate(x, None, target, mode='bicubic')
      vary: {target: [{values: [1.7], dtype: f32}]}
      dynamic: {target: []}
    first-version:
      call: >-
        legacy_op('bicubic_interp', 'Out', X=x, scale=factor, interp_method='bicubic',
        align_corners=align_corners, align_mode=0)
      formats: [legacy]
      vary: {factor: [2.0, 1.7], align_corners: [false, true]}
    # 4 times this scale is 2 in f32, and less in f64.
    before-3-3:
      release: '3.2'
      op: pir bicubic_interp
      attrs: {interp_method: bicubic, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1.3125, 6.1875]]]]}
    legacy-since-3-3:
      release: '3.3'
      op: legacy bicubic_interp_v2
      attrs: {interp_method: bicubic, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[0.90625]]]]}
