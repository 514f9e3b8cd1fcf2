version: 2
op: pixel_unshuffle
summary: Shrinks an image by turning squares of pixels into groups of channels.
targets: [SpaceToDepth-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  downscale_factor: {type: int, default: 1}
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
        SpaceToDepth(from_layout(x, data_format), mode='depth_first', block_size=downscale_factor)
    out: to_layout(moved, data_format)

tests:
  call: F.pixel_unshuffle(x, downscale_factor, data_format)
  dtypes: [f32, f64]
  dynamic: {x: [0]}
  vary:
    x: [[2, 6, 12, 6]]
    downscale_factor: [1, 2, 3]
