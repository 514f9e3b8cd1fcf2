version: 2
op: pixel_shuffle
summary: Enlarges an image by laying groups of channels out as squares of pixels.
targets: [DepthToSpace-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  upscale_factor: {type: int, default: 1}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    let:
      moved: >-
        DepthToSpace(from_layout(x, data_format), mode='depth_first', block_size=upscale_factor)
    out: to_layout(moved, data_format)

tests:
  call: F.pixel_shuffle(x, upscale_factor, data_format)
  dtypes: [f32, f64]
  dynamic: {x: [0, 2]}
  vary:
    x: [[2, 36, 3, 36]]
    upscale_factor: [1, 2, 3]
