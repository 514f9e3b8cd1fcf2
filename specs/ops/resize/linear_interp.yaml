version: 2
op: linear_interp
summary: Resizes a sequence, blending the two elements around each sample.
extends: resizing
targets: [Floor-1, Gather-8]

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8]}
attrs:
  interp_method: {type: str, only: [linear]}

flags:
  first_version: The step between samples comes from the sizes, even when a scale is given.
  double_scale: Scales are f64, and a lone sample lies in the middle.

names:
  - {format: pir, since: 3.3, sets: [double_scale]}
  - {format: pir, until: 3.3}
  - {format: legacy, op: linear_interp_v2, until: 3.3}
  - {format: legacy, op: linear_interp_v2, since: 3.3, sets: [double_scale]}
  - {format: legacy, until: 3.0, sets: [first_version], defaults: {scale: [0.0]}}

let:
  centred: align_mode == 0 and not align_corners
  steps: byte_steps(image, counts, steering, align_corners, double_scale)
  samples: byte_samples(counts, steps, centred)

rules:
  bytes_picked:                         # 3.3 cuts the weights to bytes too, so they are 1 and 0
    when: x.dtype == u8 and double_scale
    let:
      whole, rest: unrounded_samples(counts[0], steps[0])
      places: cast(max(whole + Floor(rest), 0) if centred else Floor(samples[0]), i64)
    out: to_layout(Gather(image, min(places, image.shape[2] - 1), 2), data_format)
  bytes_blended:
    when: x.dtype == u8
    out: to_layout(blend_bytes(image, samples), data_format)
  general:
    let:
      resized: >-
        resize_smoothly(image, False, counts, factors, steering, align_corners, align_mode == 0,
        double_scale)
    out: to_layout(resized, data_format)

tests:
  call: >-
    F.interpolate(x, size, factor, 'linear', align_corners, align_mode, data_format=data_format)
  vary:
    x: [[2, 5, 7]]
    size: [null, [9], [3]]
    factor: [null, 2, 0.5, 1.7]
    align_corners: [false, true]
    align_mode: [0, 1]
    data_format: [NCW, NWC]
  where: (size is None) != (factor is None)
  examples:
    bytes:                              # nearly equal ones, whose blends are nearly whole
      call: F.interpolate(x, size, None, 'linear', align_corners, align_mode, data_format='NCW')
      x: {shape: [2, 3, 40], dtype: u8, draw: [253, 255]}
      vary:
        size: [[80], [53], [24], [1], [5000]]
        align_corners: [false, true]
        align_mode: [0, 1]
    one-element: {size: [1]}
    one-element-by-scale: {vary: {factor: [0.25, 0.2]}}
    fed-scale:
      call: F.interpolate(x, None, target, mode='linear', data_format='NCW')
      target: {values: [1.7], dtype: f32}
      dynamic: {target: []}
    first-version:
      call: >-
        legacy_op('linear_interp', 'Out', X=x, scale=factor, interp_method='linear',
        align_corners=align_corners, align_mode=0)
      formats: [legacy]
      vary: {factor: [2.0, 1.7], align_corners: [false, true]}
    # Since 3.3 a lone sample lies in the middle.
    before-3-3:
      release: '3.2'
      op: pir linear_interp
      attrs: {interp_method: linear, align_corners: false, align_mode: 0, out_w: 1}
      x: {values: [[[1, 2, 4, 8]]], dtype: f32}
      expect: {out: [[[1]]]}
    legacy-since-3-3:
      release: '3.3'
      op: legacy linear_interp_v2
      attrs: {interp_method: linear, align_corners: false, align_mode: 0, out_w: 1}
      x: {values: [[[1, 2, 4, 8]]], dtype: f32}
      expect: {out: [[[3]]]}
