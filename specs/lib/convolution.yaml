version: 2
signatures:
  convolution:
    summary: Slides filters over an image.
    inputs:
      input: {dtypes: [f16, bf16, f32, f64]}
      filter: {dtypes: [f16, bf16, f32, f64]}
    attrs:
      strides: {type: ints, default: [1, 1]}
      paddings: {type: ints, default: [0, 0]}
      padding_algorithm: {type: str, default: EXPLICIT}
      dilations: {type: ints, default: [1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
    outputs:
      out: {dtype: input.dtype}
    names:
      - {format: pir}
      - {format: legacy, input: Input, filter: Filter, out: Output}
    let:
      convolved: >-
        convolve(from_layout(input, data_format), filter, strides, paddings, padding_algorithm,
        dilations, groups)
    tests:
      dtypes: [f32, f64]                # Paddle has 16-bit kernels only for GPUs
      weights: [filter]

  transposed_convolution:
    summary: Spreads each pixel over a window of a larger image, weighted by filters.
    inputs:
      x: {dtypes: [f16, bf16, f32, f64]}
      filter: {dtypes: [f16, bf16, f32, f64]}
      output_size: {type: ints, default: []}
      bias: {dtypes: [f16, bf16, f32, f64], optional: true}   # only oneDNN's passes fill it
    attrs:
      strides: {type: ints, default: [1, 1]}
      paddings: {type: ints, default: [0, 0]}
      output_padding: {type: ints, default: []}
      padding_algorithm: {type: str, default: EXPLICIT}
      dilations: {type: ints, default: [1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir, operands: [x, filter, output_size]}
      - {format: legacy, x: Input, filter: Filter, bias: Bias, out: Output}
    let:
      spread: >-
        convolve_transposed(from_layout(x, data_format), filter, strides, paddings,
        padding_algorithm, dilations, groups, output_padding, output_size)
      biased: spread if bias is None else spread + align(bias, x.rank, 1)
    tests:
      dtypes: [f32, f64]                # Paddle has 16-bit kernels only for GPUs
      weights: [filter]

macros:
  filters_by_group:
    summary: Splits the first axis of the filters into groups.
    params: [filter, groups]
    targets: [Reshape-1]
    rules:
      general:
        result: Reshape(filter, [groups, filter.shape[0] // groups, *filter.shape[1:]])

  convolve:
    summary: Paddle's convolution of an image whose channels come first.
    params: [x, filter, strides, paddings, algorithm, dilations, groups]
    targets: [Convolution-1, GroupConvolution-1]
    let:
      sizes: x.shape[2:]
      kernel: filter.shape[2:]
      gaps: "[1] * len(sizes) if algorithm == 'SAME' else dilations"    # SAME drops the dilation
      begins, ends: window_padding(sizes, kernel, strides, paddings, algorithm)
      spans: '[(k - 1) * gap + 1 for k, gap in zip(kernel, gaps)]'
      automatic: not known(begins)
      auto_pad: "'same_upper' if automatic else 'explicit'"
      pads_begin: '[0] * len(sizes) if automatic else begins'
      # Paddle lets the only window stick out by less than a stride.
      overhangs: >-
        [] if automatic else [span - size - begin - end if known([size, span]) else 0
        for size, span, begin, end in zip(sizes, spans, begins, ends)]
      pads_end: >-
        pads_begin if automatic else
        [end + over if 0 < over < stride else end
        for end, over, stride in zip(ends, overhangs, strides)]
    rules:
      dense:
        when: groups == 1
        result: >-
          Convolution(x, filter, strides=strides, pads_begin=pads_begin, pads_end=pads_end,
          dilations=gaps, auto_pad=auto_pad)
      grouped:
        result: >-
          GroupConvolution(x, filters_by_group(filter, groups), strides=strides,
          pads_begin=pads_begin, pads_end=pads_end, dilations=gaps, auto_pad=auto_pad)

  patch_positions:
    summary: >-
      Where the elements of every window lie in a flattened image, as [kernel elements, windows].
    params: [sizes, kernel, counts, strides, dilations]
    targets: [Reshape-1]
    let:
      axes: range(len(sizes))
      offsets: >-
        [count_up(kernel[i], i64) * (dilations[i] * prod(sizes[i + 1:])) for i in axes]
      corners: >-
        [count_up(counts[i], i64) * (strides[i] * prod(sizes[i + 1:])) for i in axes]
      offset, corner: >-
        [fold(lambda outer, inner: Reshape(outer[:, None] + inner, [-1]),
        parts[1:], parts[0]) for parts in [offsets, corners]]
    rules:
      general:
        result: offset[:, None] + corner

  image_patches:
    summary: >-
      Every window of a zero-padded image, as [batch, channels, kernel elements, windows], and the
      number of windows along each axis.
    params: [x, kernel, strides, begins, ends, dilations]
    targets: [Pad-12, Reshape-1, Gather-8]
    let:
      axes: range(len(kernel))
      spans: '[(kernel[i] - 1) * dilations[i] + 1 for i in axes]'
      extents: '[x.shape[2 + i] + begins[i] + ends[i] for i in axes]'
      counts: '[window_count(extents[i] - spans[i], strides[i]) for i in axes]'
      sizes: '[max(extents[i], spans[i]) for i in axes]'
      padded: >-
        Pad(x, [0, 0, *begins], [0, 0, *[sizes[i] - extents[i] + ends[i] for i in axes]],
        pad_mode='constant')
      flat: Reshape(padded, [0, 0, prod(sizes)], special_zero=True)
    rules:
      general:
        result: >-
          [Gather(flat, patch_positions(sizes, kernel, counts, strides, dilations), 2), counts]

  summed_patches:
    summary: Adds windows, laid out as `image_patches` gives them, into an image of zeros.
    params: [patches, channels, sizes, kernel, counts, strides, dilations]
    targets: [Reshape-1, Broadcast-3, ScatterElementsUpdate-12]
    let:
      values: Reshape(patches, [0, channels, prod(kernel + counts)], special_zero=True)
      positions: >-
        Reshape(patch_positions(sizes, kernel, counts, strides, dilations), [-1])
      zeros: Broadcast(const(0, patches.dtype), [patches.shape[0], channels, prod(sizes)])
      sums: >-
        ScatterElementsUpdate(zeros, Broadcast(positions, values.shape), values, 2,
        reduction='sum', use_init_val=True)
    rules:
      general:
        result: Reshape(sums, [0, 0, *sizes], special_zero=True)

  convolve_transposed:
    summary: Paddle's transposed convolution of an image whose channels come first.
    params:
      [x, filter, strides, paddings, algorithm, dilations, groups, output_padding, output_size]
    targets: [Pad-12]
    let:
      sizes: x.shape[2:]
      kernel: filter.shape[2:]
      axes: range(len(sizes))
      zeros: '[0] * len(sizes)'
      gaps: "[1] * len(sizes) if algorithm == 'SAME' else dilations"    # SAME drops the dilation
      # Paddle works SAME out from the input, as for a forward convolution.
      begins, ends: window_padding(sizes, kernel, strides, paddings, algorithm)
      whole: '[(sizes[i] - 1) * strides[i] + (kernel[i] - 1) * gaps[i] + 1 for i in axes]'
      extra: >-
        [output_size[i] - whole[i] + begins[i] + ends[i] for i in axes] if output_size
        else output_padding or zeros
    rules:
      fixed_margins:
        when: known(begins + extra)
        result: spread_pixels(x, filter, strides, begins, ends, gaps, groups, extra)
      cropped_at_run_time:
        let:
          image: spread_pixels(x, filter, strides, zeros, zeros, gaps, groups, zeros)
          after: '[0, 0, *[extra[i] - ends[i] for i in axes]]'
        result: Pad(image, [0, 0, *[-begin for begin in begins]], after, pad_mode='constant')

  spread_pixels:
    summary: OpenVINO's transposed convolution, in groups or not.
    params: [x, filter, strides, begins, ends, dilations, groups, extra]
    targets: [ConvolutionBackpropData-1, GroupConvolutionBackpropData-1]
    rules:
      dense:
        when: groups == 1
        result: >-
          ConvolutionBackpropData(x, filter, strides=strides, pads_begin=begins,
          pads_end=ends, dilations=dilations, output_padding=extra, auto_pad='explicit')
      grouped:
        result: >-
          GroupConvolutionBackpropData(x, filters_by_group(filter, groups), strides=strides,
          pads_begin=begins, pads_end=ends, dilations=dilations, output_padding=extra,
          auto_pad='explicit')
