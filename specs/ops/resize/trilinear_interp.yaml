version: 2
op: trilinear_interp
summary: Resizes a volume, blending the eight voxels around each sample.
extends: resizing

inputs:
  x: {dtypes: [f16, bf16, f32, f64, u8]}
attrs:
  interp_method: {type: str, only: [trilinear]}

flags:
  first_version: The step between samples comes from the sizes, even when a scale is given.
  double_scale: Scales are f64, and a lone sample lies in the middle.

names:
  - {format: pir, since: 3.3, sets: [double_scale]}
  - {format: pir, until: 3.3}
  - {format: legacy, op: trilinear_interp_v2, until: 3.3}
  - {format: legacy, op: trilinear_interp_v2, since: 3.3, sets: [double_scale]}
  - {format: legacy, until: 3.0, sets: [first_version], defaults: {scale: [0.0]}}

let:
  centred: align_mode == 0 and not align_corners
  steps: byte_steps(image, counts, steering, align_corners, double_scale)
  samples: byte_samples(counts, steps, centred)

rules:
  unknown_layout:                       # the Python API writes NCHW for volumes too
    when: data_format == 'NCDHW'
    refuse: its layout is NCDHW, which Paddle's kernel takes for channels last
  bytes:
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
    F.interpolate(x, size, factor, 'trilinear', align_corners, align_mode, data_format=data_format)
  vary:
    x: [[2, 3, 4, 5, 6]]
    size: [null, [6, 3, 7]]
    factor: [null, [2, 0.5, 1.5], [1.7, 0.8, 1]]
    align_corners: [false, true]
    align_mode: [0, 1]
    data_format: [NCDHW, NDHWC]
  where: (size is None) != (factor is None)
  examples:
    bytes:                              # nearly equal ones, whose blends are nearly whole
      call: F.interpolate(x, size, None, 'trilinear', align_corners, align_mode, data_format='NCDHW')
      x: {shape: [1, 2, 5, 6, 7], dtype: u8, draw: [253, 255]}
      vary:
        size: [[10, 12, 14], [7, 9, 4]]
        align_corners: [false, true]
        align_mode: [0, 1]
    raw-layout:
      release: '2.6'
      op: legacy trilinear_interp_v2
      attrs: {data_layout: NCDHW, scale: [2.0, 2.0, 2.0], interp_method: trilinear}
      x: [1, 1, 2, 2, 2]
      refused: NCDHW
    one-plane: {size: [1, 7, 2]}
    fed-scale:
      call: F.interpolate(x, None, target, mode='trilinear', data_format='NCDHW')
      target: {values: [1.7], dtype: f32}
      dynamic: {target: []}
    size-beats-scale:
      call:
        pir: >-
          paddle._C_ops.trilinear_interp(x, target, None, None, 'NCHW', 2, 2, 2, [2.0, 2.0, 2.0],
          'trilinear', False, 1)
      formats: [pir]
      target: {values: [6, 3, 7], dtype: i32}
      dynamic: {target: []}
    first-version:
      call: >-
        legacy_op('trilinear_interp', 'Out', X=x, scale=factor, interp_method='trilinear',
        align_corners=align_corners, align_mode=0)
      formats: [legacy]
      vary: {factor: [2.0, 1.7], align_corners: [false, true]}
    # Since 3.3 a lone sample lies in the middle.
    before-3-3:
      release: '3.2'
      op: pir trilinear_interp
      attrs: {interp_method: trilinear, align_corners: false, align_mode: 0,
              out_d: 1, out_h: 1, out_w: 1}
      x: {values: [[[[[1, 2, 4, 8]]]]], dtype: f32}
      expect: {out: [[[[[1]]]]]}
    legacy-since-3-3:
      release: '3.3'
      op: legacy trilinear_interp_v2
      attrs: {interp_method: trilinear, align_corners: false, align_mode: 0,
              out_d: 1, out_h: 1, out_w: 1}
      x: {values: [[[[[1, 2, 4, 8]]]]], dtype: f32}
      expect: {out: [[[[[3]]]]]}
