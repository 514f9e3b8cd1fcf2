version: 2
signatures:
  resizing:
    summary: Resamples an image to another size.
    inputs:
      x: {dtypes: [f16, bf16, f32, f64]}
      out_size: {type: ints, optional: true}
      size_tensor: {type: ints, optional: true}
      scale_tensor: {type: floats, optional: true}
    attrs:
      data_format: {type: str, default: NCHW}
      out_d: {type: int, default: 0}
      out_h: {type: int, default: 0}
      out_w: {type: int, default: 0}
      scale: {type: floats, default: []}
      interp_method: {type: str, default: bilinear}
      align_corners: {type: bool, default: true}
      align_mode: {type: int, default: 1}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir}
      - format: legacy
        x: X
        out_size: OutSize
        size_tensor: SizeTensor
        scale_tensor: Scale
        data_format: data_layout
        out: Out
    let:
      image: from_layout(x, data_format)
      # The first of these wins: size_tensor, out_size, scale_tensor, scale, out_d/h/w.
      scales: None if size_tensor else given_scales(scale_tensor, scale, x.rank - 2, first_version)
      counts: >-
        size_tensor or out_size or
        ([scaled_size(size, factor, double_scale) for size, factor in zip(image.shape[2:], scales)]
        if scales else [out_d, out_h, out_w][5 - x.rank:])
      # The scales that set the step between samples. Without them, the sizes do.
      steering: None if first_version or align_corners else scales
      # Whether the sizes follow from the scales.
      factors: None if out_size else scales
    tests:
      dtypes: [f32, f64]                # Paddle's 16-bit kernels round in their own way

macros:
  given_scales:
    summary: One scale for each axis, or None.
    params: [tensor, attribute, count, first_version]
    rules:
      from_tensor:
        when: tensor is not None
        result: tensor * count if len(tensor) == 1 else tensor
      none:
        when: not attribute or attribute[0] <= 0 or len(attribute) < count and not first_version
        result: None
      from_attribute:
        result: attribute * count if first_version else attribute

  scaled_size:
    summary: A size times a scale, rounded down. Paddle multiplies in f32, and since 3.3 in f64.
    params: [size, scale, double]
    targets: [ReduceMin-1]
    rules:
      whole:
        when: known(scale) and scale % 1 == 0
        result: size * int(scale)
      single:
        when: not double or known(scale) and scale * 256 % 1 == 0
        result: int(const(size, f32) * scale)
      double_known:
        when: known([size, scale])
        result: int(size * scale)
      # The plugin has no f64. The exact product's distance from the nearest whole number is summed
      # ten bits at a time, and tells whether f64 would round up to that number.
      double_emulated:
        let:
          nearest: int(size * scale + 0.5)
          excess: >-
            fold(lambda total, place: total * 1024 + size * (scale * 1024.0 ** place // 1 % 1024),
            range(1, 7), float(size * int(scale) - nearest))
          powers: const([2.0 ** n for n in range(25)], f32)
          half_step: ReduceMin(select(powers >= nearest, powers * 64, INF), [0], keep_dims=False)
        result: select(excess + float(half_step) < 0, nearest - 1, nearest)

  sampling_steps:
    summary: >-
      The f32 distance between samples along each axis. Paddle copies an image whose size stays
      the same, whatever the scales.
    params: [sizes, counts, scales, align_corners]
    rules:
      corner_to_corner:
        when: align_corners
        result: >-
          [true_quotient(select(count > 1, size - 1, 0), max(count - 1, 1))
          for size, count in zip(sizes, counts)]
      by_size:
        when: scales is None
        result: '[true_quotient(size, count) for size, count in zip(sizes, counts)]'
      by_scale:
        let:
          change: sum([abs(size - count) for size, count in zip(sizes, counts)])
        result: >-
          [select(change == 0, const(1, f32), true_quotient(1, scale)) for scale in scales]

  interpolate_node:
    summary: OpenVINO's own resizing, by `factors` if there are any and otherwise to `counts`.
    params: [x, mode, coordinates, counts, factors]
    targets: [Interpolate-11]
    let:
      target, kind: "[const(factors, f32), 'scales'] if factors else [counts, 'sizes']"
      zeros: '[0] * x.rank'
    rules:
      general:
        result: >-
          Interpolate(x, target, range(2, x.rank), mode=mode, shape_calculation_mode=kind,
          coordinate_transformation_mode=coordinates, nearest_mode='floor', pads_begin=zeros,
          pads_end=zeros)

  resize_nearest:
    summary: Picks the pixel at or before each sample, or with `align_corners` the nearest.
    params: [x, counts, factors, steering, align_corners]
    targets: [Gather-8, Round-5]
    let:
      sizes: x.shape[2:]
      ratios: >-
        factors or (None if steering or not known(sizes + counts)
        else [count / size for size, count in zip(sizes, counts)])
      samples: >-
        [count_up(count, f32) * step
        for count, step in zip(counts, sampling_steps(sizes, counts, steering, align_corners))]
      picks: >-
        [min(cast(Round(sample, mode='half_away_from_zero') if align_corners else sample, i32),
        size - 1) for sample, size in zip(samples, sizes)]
    rules:
      # Paddle multiplies by a rounded step, and the plugin divides. For these they agree.
      repeated:
        when: >-
          x.dtype in FLOATS and not align_corners and ratios is not None and known(ratios)
          and all([ratio in [*range(1, 17), 32, 64] for ratio in ratios])
        result: interpolate_node(x, 'nearest', 'asymmetric', None, ratios)
      gathered:
        result: >-
          fold(lambda image, i: Gather(image, picks[i], 2 + i), range(len(sizes))[::-1], x)

  resize_smoothly:
    summary: >-
      Linear or cubic resizing. `centred` samples at the centres of pixels. Along an axis that
      shrinks to one pixel the step is 0, unless `keeps_step`.
    params: [x, cubic, counts, factors, steering, align_corners, centred, keeps_step]
    let:
      sizes: x.shape[2:]
      axes: range(len(sizes))
      mode: "'cubic' if cubic else 'linear_onnx'"
      coordinates: >-
        'align_corners' if align_corners else 'asymmetric' if not centred
        else 'half_pixel' if keeps_step else 'pytorch_half_pixel'
      # The plugin rounds other products differently, and skips an axis that keeps its size.
      plain_factors: >-
        factors is not None and known(factors)
        and all([factor * 256 % 1 == 0 and not 1 < factor < 1.5 for factor in factors])
      # The plugin puts a lone sample at 0, and Paddle at -0.5, where only a cubic differs.
      # Constant folding puts it at 0 even where the step is kept.
      may_be_lone: >-
        (cubic or keeps_step and known(x)) and not align_corners
        and not all([counts[i] > 1 if known(counts[i])
        else plain_factors and factors[i] >= 1 for i in axes])
      steps: sampling_steps(sizes, counts, steering, align_corners)
      strides: steps if keeps_step else [select(counts[i] > 1, steps[i], 0) for i in axes]
      shift: 0.5 if centred and not align_corners else 0
      samples: '[(count_up(counts[i], f32) + shift) * strides[i] - shift for i in axes]'
    rules:
      by_factors:
        when: plain_factors and not may_be_lone and (steering is not None or align_corners)
        result: interpolate_node(x, mode, coordinates, None, factors)
      by_sizes:
        when: steering is None and not may_be_lone
        result: interpolate_node(x, mode, coordinates, counts, None)
      gathered:
        result: >-
          fold(lambda image, i: blend_along(image, 2 + i, samples[i], cubic), axes[::-1], x)

  blend_along:
    summary: Samples an axis between its pixels, from two neighbours or with `cubic` four.
    params: [x, axis, samples, cubic]
    targets: [Floor-1, Gather-8]
    let:
      below: Floor(samples)
      offsets: '[-1, 0, 1, 2] if cubic else [0, 1]'
      distances: '[abs(samples - below - offset) for offset in offsets]'
      weights: '[cubic_weight(d, -0.75) if cubic else 1 - d for d in distances]'
      neighbours: >-
        [Gather(x, min(max(cast(below, i64) + offset, 0), x.shape[axis] - 1), axis)
        for offset in offsets]
      terms: >-
        [neighbour * laid_along(cast(weight, x.dtype), axis, x.rank)
        for neighbour, weight in zip(neighbours, weights)]
    rules:
      general:
        result: sum(terms[1:], terms[0])

  cubic_weight:
    summary: Keys' cubic kernel with parameter `a`, at a distance `d`.
    params: [d, a]
    let:
      inner: ((a + 2) * d - (a + 3)) * d * d + 1
      outer: (((d - 5) * d + 8) * d - 4) * a
    rules:
      general:
        result: select(d < 1, inner, select(d < 2, outer, 0))
