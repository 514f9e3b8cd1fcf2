version: 2
op: interp_antialias
summary: Resizes an image with a linear or cubic filter that widens as the image shrinks.
formats: [pir]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
  out_size: {type: ints, optional: true}
  size_tensor: {type: ints, optional: true}
  scale_tensor: {type: floats, optional: true}
attrs:
  data_format: {type: str, default: NCHW}
  out_d: {type: int, default: 0, ignore: Images have no depth.}
  out_h: {type: int, default: 0}
  out_w: {type: int, default: 0}
  scale: {type: floats, default: []}
  interp_method: {type: str, default: bilinear, only: [bilinear, bicubic]}
  align_corners: {type: bool, default: true}
  align_mode: {type: int, default: 1, ignore: Samples always lie at the centres of pixels.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}

macros:
  filter_along:
    summary: Resamples one axis. The weights of the pixels inside the image are made to sum to 1.
    params: [x, axis, count, step, cubic]
    targets: [ReduceSum-1, Unsqueeze-1]
    let:
      stretch: max(step, 1)
      radius: stretch * (2 if cubic else 1)
      centres: (count_up(count, f32) + 0.5) * step
      starts: max(cast(centres - radius + 0.5, i64), 0)
      stops: min(cast(centres + radius + 0.5, i64), x.shape[axis])
      windows, positions: windows_along(x, axis, starts, stops, 0)
      distances: abs(cast(positions, f32) + 0.5 - centres[:, None]) / stretch
      weights: >-
        select(positions < stops[:, None],
        cubic_weight(distances, -0.5) if cubic else max(1 - distances, 0), 0)
      shares: cast(weights / ReduceSum(weights, [1], keep_dims=True), x.dtype)
      lined_up: Unsqueeze(shares, range(2, x.rank + 1 - axis))
    rules:
      general:
        result: ReduceSum(windows * lined_up, [axis + 1], keep_dims=False)

let:
  image: from_layout(x, data_format)
  sizes: image.shape[2:]
  scales: None if size_tensor else given_scales(scale_tensor, scale, 2, False)
  counts: >-
    size_tensor or out_size or
    ([scaled_size(size, factor, True) for size, factor in zip(sizes, scales)]
    if scales else [out_h, out_w])
  steps: sampling_steps(sizes, counts, scales, align_corners)
  resized: >-
    fold(lambda part, i: filter_along(part, 2 + i, counts[i], steps[i],
    interp_method == 'bicubic'), [1, 0], image)

rules:
  general:
    out: to_layout(resized, data_format)

tests:
  call: >-
    F.interpolate(x, size, factor, interp_method, align_corners, data_format=data_format,
    antialias=True)
  dtypes: [f32, f64]
  vary:
    x: [[2, 5, 11, 7]]
    size: [null, [3, 9], [1, 2]]
    factor: [null, 0.5, [0.45, 1.7], 1.05]
    data_format: [NCHW, NHWC]
  where: (size is None) != (factor is None)
  examples:
    rounded-size: {x: [1, 1, 2, 90], factor: 0.7, data_format: NCHW}
    fed-size:
      call: F.interpolate(x, target, mode='bilinear', antialias=True)
      target: {values: [4, 3], dtype: i32}
      dynamic: {target: []}
