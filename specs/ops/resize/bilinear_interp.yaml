version: 2
op: bilinear_interp
summary: Resizes an image, blending the four pixels around each sample.
extends: resizing

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8]}
attrs:
  interp_method: {type: str, only: [bilinear]}

flags:
  first_version: The step between samples comes from the sizes, even when a scale is given.
  double_scale: Scales are f64.

names:
  - {format: pir, since: 3.3, sets: [double_scale]}
  - {format: pir, until: 3.3}
  - {format: legacy, op: bilinear_interp_v2, until: 3.3}
  - {format: legacy, op: bilinear_interp_v2, since: 3.3, sets: [double_scale]}
  - {format: legacy, until: 3.0, sets: [first_version], defaults: {scale: [0.0]}}

let:
  centred: align_mode == 0 and not align_corners
  steps: byte_steps(image, counts, steering, align_corners, False)
  samples: byte_samples(counts, steps, centred)

rules:
  bytes:
    when: x.dtype == u8
    let:
      whole, rest: unrounded_samples(counts[0], steps[0])
      rows: max(whole + rest, 0) if centred and double_scale else samples[0]
    out: to_layout(blend_bytes(image, [rows, samples[1]]), data_format)
  general:
    let:
      resized: >-
        resize_smoothly(image, False, counts, factors, steering, align_corners, align_mode == 0,
        False)
    out: to_layout(resized, data_format)

tests:
  call: >-
    F.interpolate(x, size, factor, 'bilinear', align_corners, align_mode, data_format=data_format)
  vary:
    x: [[2, 3, 5, 7], [1, 4, 6, 3]]
    size: [null, [8, 3], [1, 9]]
    factor: [null, 2, [0.5, 1.5], [1.7, 0.8]]
    align_corners: [false, true]
    align_mode: [0, 1]
    data_format: [NCHW, NHWC]
  where: (size is None) != (factor is None)
  examples:
    bytes:                              # nearly equal ones, whose blends are nearly whole
      call: F.interpolate(x, size, None, 'bilinear', align_corners, align_mode, data_format='NCHW')
      x: {shape: [2, 3, 9, 11], dtype: u8, draw: [253, 255]}
      vary:
        size: [[18, 22], [13, 17], [5, 7], [27, 55], [1, 23]]
        align_corners: [false, true]
        align_mode: [0, 1]
    one-row: {vary: {size: [[1, 9]], align_mode: [0, 1]}}
    one-row-by-scale: {vary: {factor: [[0.25, 2], [0.3, 1.7]]}}
    size-stays: {vary: {factor: [1.125, [1.125, 1.25]]}}
    rounded-size: {x: [1, 1, 10, 90], factor: 0.7}
    fed-size:
      call: F.interpolate(x, target, mode='bilinear')
      target: {values: [8, 3], dtype: i32}
      dynamic: {target: []}
    fed-scale:
      call: F.interpolate(x, None, target, mode='bilinear')
      vary: {target: [{values: [1.7], dtype: f32}, {values: [0.6, 2.5], dtype: f32}]}
      dynamic: {target: []}
    partly-fed-size:
      call: F.interpolate(x, [height, 4], mode='bilinear')
      height: {values: [9], dtype: i32}
      dynamic: {height: []}
    size-beats-scale:
      call: >-
        legacy_op('bilinear_interp_v2', 'Out', X=x, OutSize=target, scale=[2.0, 1.5], out_h=2,
        out_w=2, align_corners=False)
      formats: [legacy]
      target: {values: [7, 9], dtype: i32}
      dynamic: {target: []}
    first-version:
      call: >-
        legacy_op('bilinear_interp', 'Out', X=x, scale=factor, interp_method='bilinear',
        align_corners=align_corners, align_mode=0)
      formats: [legacy]
      vary: {factor: [1.5, 1.7], align_corners: [false, true]}
    # 4 times this scale is 2 in f32, and less in f64.
    before-3-3:
      release: '3.2'
      op: pir bilinear_interp
      attrs: {interp_method: bilinear, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1, 4]]]]}
    legacy-since-3-3:
      release: '3.3'
      op: legacy bilinear_interp_v2
      attrs: {interp_method: bilinear, align_corners: false, scale: [1, 0.499999999]}
      x: {values: [[[[1, 2, 4, 8]]]], dtype: f32}
      expect: {out: [[[[1]]]]}
