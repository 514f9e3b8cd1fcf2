version: 1
# Files of version 1 could name every built-in macro and signature. This file keeps those that have
# changed or gone since, as they were released. Written by `python -m scripts.carry`; do not edit.
public:
  All:
    [accumulator, adaptive_average, adaptive_bounds, adaptive_pool, align, are_small_weights,
    arg_extreme, as_blocks, as_recorded, assigned_as, at_labels, attend, axes_other_than,
    before_enlarging, best_along, best_survivors, best_tags, binary, blend_along, border_sources,
    bounded_log, box_area, box_overlap, box_sides, byte_grid, capped_log_softmax, causally_masked,
    cell_centres, channel_vector_shape, clipped_boxes, close_to, closeness, coarse_bounds,
    coarse_pool, column_numbers, columns_in_order, columns_turned, complex_argument, complex_asin,
    complex_atanh, complex_cosh, complex_exp, complex_form, complex_log, complex_modulus,
    complex_operand, complex_over, complex_reciprocal, complex_scaled, complex_sigmoid,
    complex_sinh, complex_spectra, complex_spectrum, complex_sqrt, complex_tanh, complex_times,
    conjugate_if, convolution, convolve, convolve_patches, convolve_transposed, convolved_piece,
    convolved_pieces, count_by_image, count_up, cropped_like, cross_entropy_of, cubic_weight,
    decoded_boxes, dense_layer, determinant_factors, diagonal_length, diagonal_matrices,
    diagonal_offsets, distinct_as_met, distinct_groups, edge_messages, eigen_pairs, enlarged_pieces,
    entries_by_column, equality, exact_total, exclusive_scan, exponential, extreme_and_position,
    extreme_over, extreme_position, extreme_with_index, filled, filters_by_group, first_extreme,
    flattened_product, floor_divmod, four_wide, fourier, fourier_scale, fractional_bounds,
    fractional_pooling, frame_positions, from_blocks, from_layout, from_partial_products,
    full_spectrum, given_scales, greedy_step, greedy_survivors, grid_steps, half_spectrum,
    has_thin_candidate, hoare_partition, holds_everywhere, householder_step, identities, if_empty,
    image_axes, image_of_rows, image_patches, index_end, index_vector, interpolate_node,
    inverse_erf, inverse_spectra, inverted, is_cheaper_merged, is_convolved, is_exactly,
    jacobi_round, jacobi_sweep, jacobi_turned, joint_shape, joint_size, keys_at, known_to_be_wide,
    laid_along, laid_out, largest_finite, leading_bits, leading_positions, linear_quantization,
    log_gamma, log_gamma_of_positive, log_gamma_slope, log_of_sum, log_one_plus, long_division_step,
    loss, loss_total, lower_bounded, lowest_places, lu_factors, lu_step, main_diagonal, matrix,
    matrix_axes_last, matrix_magnitude, matrix_product, matrix_times, maxima_along, mean_over,
    median, median_of_three, middle_value, midpoint, mirrored_triangle, moved_along, moved_softmax,
    narrowed, nearest_quotient, next_above, next_count, norm_over, normal_quantile,
    not_before_first, nth_element_order, numerical_rank, on_grid, opposes, order_key, order_undone,
    original_sizes, outranks, paired, paired_in_order, patch_positions, pieces, pivots_applied,
    placed_exactly, places_by_turn, polar_angle, polynomial, pool, pool_node, pool_with_index,
    pooled_rows, pooling, pooling_floor, pooling_with_index, power_by_squaring, precedes,
    prior_steps, product_of_dense_layer, product_of_norm, product_plus, projected_heads,
    promoting_function, qr_factors, quarter_turn, quickselected, random_between, random_counts,
    random_exponential, random_fractions, random_integers, random_log_gamma, random_normal,
    random_whole, reachable_end, read_diagonal, real_form, real_function, real_or_complex,
    real_product, real_remainder, receiver_count, reduce_windows, reduced, reduced_count,
    reduced_loss, reduced_sizes, reduction, reduction_plan, reflected_across, reordered,
    resize_nearest, resize_smoothly, resizing, rounded_quotient, rounding_floor, row_numbers,
    row_run_starts, rows_before, rows_exchanged, rows_per_image, rows_sent, run_lengths,
    run_numbers, run_starts, running_extreme, sampling_steps, scale_against, scale_and_shift,
    scaled, scaled_bessel, scaled_heads, scaled_norm, scaled_size, scan, scan_merge,
    scan_neighbours, scan_step, scattered_slices, score_grid, share_of, shared_heads, shared_sides,
    shifted, sign_factor, signed_log_determinant, singular_parts, singular_values_of, size_along,
    slices_as_rows, sliding_pool, softmax_along, sorted_distinct, sorting_positions, spaced_numbers,
    spaced_reals, split_digits, spread, spread_pixels, standardized, stirling_correction,
    substituted, substitution_step, sum_over, summed_patches, suppress, suppress_by_loop,
    suppress_natively, taken_by_row, taps_by_offset, thin_side, ties_in_order, to_layout,
    toward_zero, transposed, transposed_convolution, true_positions, truncated_quotient, truth_of,
    unary, unpooled, unpooling, variance_over, viewed, viterbi_step, weighted_softmax, whole_sort,
    widened, window_count, window_maxima, window_padding, windows_along, with_border, with_channels,
    with_known_depth, with_known_vector, with_nan_of, with_neighbours_sorted, with_pair_swapped,
    with_pixels, with_rank, with_residual, with_spare_column, with_ties_selected, with_window_set,
    within, within_lengths, without_indexed_axes, write_diagonal]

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

  fractional_pooling:
    summary: The maxima of windows at uneven steps, and where in its channel each lies.
    inputs:
      x: {dtypes: [f16, f32, f64]}
    attrs:
      output_size: {type: ints}
      kernel_size: {type: ints}         # 0 for windows that meet and do not overlap
      random_u: {type: float, default: 0.0}
      return_mask: {type: bool, default: true, ignore: The mask is computed if it is read.}
    outputs:
      out: {dtype: x.dtype}
      mask: {dtype: i32}
    names:
      - {format: pir}
    let:
      maxima, places: >-
        window_maxima(x, [fractional_bounds(size, count, k, random_u)
        for size, count, k in zip(x.shape[2:], output_size, kernel_size)])
    tests:
      dtypes: [f32, f64]
      draw: {x: halves}                 # with ties

macros:
  scaled:
    summary: Multiplies by a number, with no node where that is known to be 1.
    params: [x, factor]
    rules:
      unchanged:
        when: known(factor) and factor == 1
        result: x
      general:
        result: x * factor

  shifted:
    summary: Adds a number, with no node where that is known to be 0.
    params: [x, offset]
    rules:
      unchanged:
        when: known(offset) and offset == 0
        result: x
      general:
        result: x + offset

  four_wide:
    summary: The same boxes, with a last dimension that is known, as the CPU plugin demands.
    params: [boxes]
    targets: [Reshape-1]
    rules:
      declared:
        when: known(boxes.shape[-1])
        result: boxes
      pinned:
        result: Reshape(boxes, [0] * (boxes.rank - 1) + [4], special_zero=True)

  decoded_boxes:
    summary: >-
      Moves the centres of the prior boxes by `shifts` times their sides, and stretches the sides
      by the exponential of `growths`.
    params: [priors, shifts, growths, pixel]
    targets: [Concat-1, Exp-1]
    let:
      sides: box_sides(priors, pixel)
      centres: shifts * sides + (priors[..., :2] + sides * 0.5)
      halves: Exp(growths) * sides * 0.5
    rules:
      general:
        result: Concat(centres - halves, shifted(centres + halves, -pixel), axis=-1)

  clipped_boxes:
    summary: Keeps boxes inside images whose heights and widths lie along the last axis of `sizes`.
    params: [boxes, sizes, pixel]
    targets: [Gather-8]
    rules:
      general:
        result: max(min(boxes, shifted(Gather(sizes, [1, 0, 1, 0], -1), -pixel)), 0)

  original_sizes:
    summary: The height and width before resizing, from rows of height, width and scale.
    params: [im_info]
    targets: [Round-5]
    rules:
      general:
        result: >-
          Round(nearest_quotient(im_info[:, :2], im_info[:, 2:]), mode='half_away_from_zero')

  nearest_quotient:
    summary: >-
      Divides with one rounding, for results that are compared or rounded next. The CPU plugin
      multiplies by the reciprocal, which can be one step off. The remainder of that estimate is
      exact when computed from halves of the operands' digits, and corrects it.
    params: [dividend, divisor]
    let:
      estimate: dividend / divisor
      a, b: split_digits(estimate)
      c, d: split_digits(divisor)
      remainder: dividend - a * c - a * d - b * c - b * d
    rules:
      general:
        result: select(abs(remainder) < 1e30, estimate + remainder / divisor, estimate)

  split_digits:
    summary: Two reals of at most 12 binary digits each, whose sum is `x`.
    params: [x]
    let:
      spread: x * 4096 + x
      leading: spread - (spread - x)
    rules:
      general:
        result: '[leading, x - leading]'

  with_rank:
    summary: Adds or drops trailing dimensions of 1 to reach a rank.
    params: [x, rank]
    targets: [Squeeze-1, Unsqueeze-1]
    rules:
      padded:
        when: x.rank < rank
        result: Unsqueeze(x, range(x.rank, rank))
      trimmed:                          # Paddle 1 let trailing ones overhang the other operand
        result: Squeeze(x, range(rank, x.rank)) if x.rank > rank else x

  complex_operand:
    summary: A tensor as a complex one. Legacy files may give an operator one of each.
    params: [x]
    targets: [Broadcast-3]
    rules:
      complex:
        when: x.dtype in [c64, c128]
        result: x
      real:
        result: complex(x, Broadcast(const(0, x.dtype), x.shape, mode='numpy'))

  complex_times:
    summary: Multiplies complex tensors element by element.
    params: [a, b]
    rules:
      general:
        result: complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)

  complex_over:
    summary: >-
      Divides complex tensors element by element. The divisor is scaled by its larger part first,
      so that its square neither overflows nor vanishes.
    params: [a, b]
    let:
      size: max(abs(b.real), abs(b.imag))
      conjugate: complex(b.real / size, -b.imag / size)
      numerator: complex_times(a, conjugate)
      denominator: b.real * conjugate.real - b.imag * conjugate.imag
    rules:
      general:
        result: complex(numerator.real / denominator, numerator.imag / denominator)

  complex_modulus:
    summary: The distance from zero, scaled so that the squares neither overflow nor vanish.
    params: [z]
    targets: [Sqrt-1]
    let:
      a, b: '[abs(z.real), abs(z.imag)]'
      larger: select(a > b, a, b)
      ratio: select(a == b, 1, select(a > b, b, a) / max(larger, 1.2e-38))
    rules:
      general:
        result: larger * Sqrt(ratio * ratio + 1)

  complex_argument:
    summary: The angle from the positive real axis, from -pi to pi.
    params: [z]
    rules:
      general:
        result: polar_angle(z.imag, z.real)

  complex_exp:
    summary: Raises e to complex powers.
    params: [z]
    targets: [Cos-1, Sin-1]
    let:
      size: exponential(z.real)
    rules:
      general:
        result: complex(size * Cos(z.imag), size * Sin(z.imag))

  complex_log:
    summary: The principal logarithm, times a real factor.
    params: [z, factor]
    targets: [Log-1]
    rules:
      general:
        result: >-
          complex(scaled(Log(complex_modulus(z)), factor), scaled(complex_argument(z), factor))

  complex_sqrt:
    summary: The principal square root. Its smaller part comes by division, which cancels nothing.
    params: [z]
    targets: [Sqrt-1]
    let:
      larger: Sqrt((complex_modulus(z) + abs(z.real)) * 0.5)
      smaller: select(larger == 0, 0, abs(z.imag) * 0.5 / larger)
      height: select(z.real < 0, larger, smaller)
    rules:
      general:
        result: complex(select(z.real < 0, smaller, larger), height * sign_factor(z.imag))

  complex_reciprocal:
    summary: Divides 1 by a complex tensor.
    params: [z]
    rules:
      general:
        result: complex_over(complex(const(1, z.real.dtype), const(0, z.real.dtype)), z)

  complex_sigmoid:
    summary: The logistic function of a complex tensor.
    params: [z]
    let:
      power: complex_exp(complex(-z.real, -z.imag))
    rules:
      general:
        result: complex_reciprocal(complex(power.real + 1, power.imag))

  complex_tanh:
    summary: The hyperbolic tangent, from the real tangents of the parts, which do not overflow.
    params: [z]
    targets: [Tan-1, Tanh-1]
    let:
      a, b: '[Tanh(z.real), Tan(z.imag)]'
    rules:
      general:
        result: complex_over(complex(a, b), complex(const(1, a.dtype), a * b))

  quarter_turn:
    summary: >-
      Multiplies by i times a direction of 1 or -1. That leads from the circular functions to the
      hyperbolic.
    params: [z, direction]
    rules:
      general:
        result: complex(scaled(z.imag, -direction), scaled(z.real, direction))

  complex_asin:
    summary: The principal inverse sine, by Kahan's formula from the roots of 1 - z and 1 + z.
    params: [z]
    targets: [Asinh-4]
    let:
      a: complex_sqrt(complex(1 - z.real, -z.imag))
      b: complex_sqrt(complex(1 + z.real, z.imag))
    rules:
      general:
        result: >-
          complex(complex_argument(complex(a.real * b.real - a.imag * b.imag, z.real)),
          Asinh(a.real * b.imag - a.imag * b.real))

  complex_atanh:
    summary: The principal inverse hyperbolic tangent, half of log(1 + z) - log(1 - z).
    params: [z]
    let:
      above: complex_log(complex(1 + z.real, z.imag), 0.5)
      below: complex_log(complex(1 - z.real, -z.imag), 0.5)
    rules:
      general:
        result: complex(above.real - below.real, above.imag - below.imag)

  with_channels:
    summary: Fixes the number of channels, which the plugin's convolutions need at compile time.
    params: [x, channels]
    targets: [Reshape-1]
    rules:
      fixed:
        when: known(x.shape[1])
        result: x
      dynamic:
        result: Reshape(x, [0, channels] + [0] * (x.rank - 2), special_zero=True)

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
      pads_end: >-
        pads_begin if automatic else
        [max(end, span - size - begin) if known(size) else end
        for size, span, begin, end in zip(sizes, spans, begins, ends)]
      padded_axes: '[i for i, span in enumerate(spans) if pads_begin[i] + pads_end[i] >= span]'
      image: with_channels(with_pixels(x, padded_axes), filter.shape[1] * groups)
      bins: made_by(x, 'Softmax') and moved_softmax(x)
      enlarged: (made_by(x, 'Concat') or made_by(x, 'Interpolate')) and enlarged_pieces(x)
    rules:
      dynamic_filter:
        when: not known(filter.shape)
        result: convolve_patches(x, filter, strides, begins, ends, gaps, groups)
      weighted_bins:
        when: >-
          bins and groups == 1 and prod(kernel + strides) == 1 and not any(pads_begin + pads_end)
        result: weighted_softmax(bins, filter)
      enlarged_pixels:
        when: >-
          enlarged and known(filter) and x.dtype == f32 and groups == 1 and min(kernel) > 1
          and strides + gaps == [1, 1, 1, 1] and not automatic
          and all([0 <= pad < taps for pad, taps in zip(begins + pads_end, kernel * 2)])
        result: convolved_pieces(enlarged, filter, begins, pads_end)
      dense:
        when: groups == 1
        result: >-
          Convolution(image, filter, strides=strides, pads_begin=pads_begin, pads_end=pads_end,
          dilations=gaps, auto_pad=auto_pad)
      grouped:
        result: >-
          GroupConvolution(image, filters_by_group(filter, groups), strides=strides,
          pads_begin=pads_begin, pads_end=pads_end, dilations=gaps, auto_pad=auto_pad)

  convolve_patches:
    summary: A convolution as a matrix product, since the plugin's needs filters of a fixed shape.
    params: [x, filter, strides, begins, ends, dilations, groups]
    targets: [MatMul-1, Reshape-1]
    let:
      patches, counts: image_patches(x, filter.shape[2:], strides, begins, ends, dilations)
      depth: prod(filter.shape[1:])
      rows: Reshape(filter, [groups, filter.shape[0] // groups, depth])
      columns: Reshape(patches, [0, groups, depth, prod(counts)], special_zero=True)
    rules:
      general:
        result: Reshape(MatMul(rows, columns), [0, filter.shape[0], *counts], special_zero=True)

  convolve_transposed:
    summary: Paddle's transposed convolution of an image whose channels come first.
    params:
      [x, filter, strides, paddings, algorithm, dilations, groups, output_padding, output_size]
    targets: [Pad-12, Reshape-1, MatMul-1]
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
      before: '[0, 0, *[-begin for begin in begins]]'
      after: '[0, 0, *[extra[i] - ends[i] for i in axes]]'
    rules:
      # The plugin's convolutions need filters of a fixed shape.
      dynamic_filter:
        when: not known(filter.shape)
        let:
          depth: filter.shape[0] // groups
          rows: Reshape(filter, [groups, depth, prod(filter.shape[1:])])
          columns: Reshape(x, [0, groups, depth, prod(sizes)], special_zero=True)
          image: >-
            summed_patches(MatMul(rows, columns, transpose_a=True), filter.shape[1] * groups,
            whole, kernel, sizes, strides, gaps)
        result: Pad(image, before, after, pad_mode='constant')
      fixed_margins:
        when: known(begins + extra)
        result: spread_pixels(x, filter, strides, begins, ends, gaps, groups, extra)
      cropped_at_run_time:
        result: >-
          Pad(spread_pixels(x, filter, strides, zeros, zeros, gaps, groups, zeros), before, after,
          pad_mode='constant')

  spread_pixels:
    summary: OpenVINO's transposed convolution, in groups or not.
    params: [x, filter, strides, begins, ends, dilations, groups, extra]
    targets: [Convolution-1, ConvolutionBackpropData-1, DepthToSpace-1,
              GroupConvolutionBackpropData-1, Reshape-1, Transpose-1]
    let:
      # A window that outreaches the stride gives an empty axis elements.
      growing: >-
        [i for i, taps in enumerate(filter.shape[2:])
        if (taps - 1) * dilations[i] + 1 + extra[i] > strides[i] + begins[i] + ends[i]]
      image: with_channels(with_pixels(x, growing), filter.shape[0])
    rules:
      # Windows that tile the image make a block of each pixel's channels. The plugin's own kernel
      # computes eight channels at a time, however few there are.
      few_channels_in_tiles:
        when: >-
          groups == 1 and x.dtype == f32 and filter.shape[1] < 4 and dilations == [1, 1]
          and filter.shape[2:] == strides == strides[::-1] and not any(begins + ends + extra)
        let:
          rows: Transpose(Reshape(filter, [filter.shape[0], -1, 1, 1]), [1, 0, 2, 3])
          blocks: >-
            Convolution(image, rows, strides=dilations, pads_begin=begins, pads_end=ends,
            dilations=dilations, auto_pad='explicit')
        result: DepthToSpace(blocks, mode='depth_first', block_size=strides[0])
      dense:
        when: groups == 1
        result: >-
          ConvolutionBackpropData(image, filter, strides=strides, pads_begin=begins,
          pads_end=ends, dilations=dilations, output_padding=extra, auto_pad='explicit')
      grouped:
        result: >-
          GroupConvolutionBackpropData(image, filters_by_group(filter, groups), strides=strides,
          pads_begin=begins, pads_end=ends, dilations=dilations, output_padding=extra,
          auto_pad='explicit')

  reordered:
    summary: Transposes, with no node where the order is the present one.
    params: [x, order]
    targets: [Transpose-1]
    rules:
      unchanged:
        when: order == range(x.rank)
        result: x
      general:
        result: Transpose(x, order)

  order_undone:
    summary: Undoes a transposition to this order of axes.
    params: [x, order]
    rules:
      general:
        result: reordered(x, [pair[1] for pair in sorted(zip(order, range(x.rank)))])

  write_diagonal:
    summary: Matrices with the last axis of `values` on a diagonal, and `background` elsewhere.
    params: [values, offset, rows, columns, background]
    targets: [Concat-1]
    let:
      # The values count along the rows above the main diagonal, and along the columns below it.
      missing: (rows if offset >= 0 else columns) - values.shape[-1]
      line: Concat(values, filled(0, values.shape[:-1] + [missing], values.dtype), axis=-1)
      lined_up: line[..., None] if offset >= 0 else line[..., None, :]
    rules:
      general:
        result: select(diagonal_offsets(rows, columns) == offset, lined_up, background)

  diagonal_matrices:
    summary: The smallest square matrices with the last axis of `values` on a diagonal.
    params: [values, offset, padding]
    let:
      side: values.shape[-1] + abs(offset)
    rules:
      general:
        result: write_diagonal(values, offset, side, side, const(padding, values.dtype))

  exponential:
    summary: Raises e to each value. The CPU plugin's Exp gives infinity for NaN, and from 88.4 on.
    params: [x]
    targets: [Exp-1]
    let:
      root: Exp(x * 0.5)
    rules:
      general:
        result: select(x < 88, Exp(x), select(x != x, x, root * root))

  is_convolved:
    summary: Whether a tensor comes straight from a convolution, with its bias and batch norm.
    params: [x]
    let:
      biased: (made_by(x, 'BatchNormInference') or [x])[0]
      plain: (made_by(biased, 'Add') or [biased])[0]
    rules:
      general:
        result: len(made_by(plain, 'Convolution') + made_by(plain, 'GroupConvolution')) > 0

  with_nan_of:
    summary: >-
      Puts back the NaN that the CPU plugin's Clamp and HSigmoid drop. The plugin cannot fuse that
      into a convolution, and MobileNetV2 would take 70% longer, so there it is left out.
    params: [x, limited]
    rules:
      convolved:
        when: is_convolved(x)
        result: limited
      general:
        result: select(x != x, x, limited)

  lu_factors:
    summary: >-
      Gaussian elimination with LAPACK's choice of pivots. Gives both triangles in one matrix, and
      the row, counted from 0, that each step exchanged with its own.
    params: [a]
    let:
      steps: min(a.shape[-2], a.shape[-1])
    rules:
      general:
        result: >-
          loop(lambda k, state: lu_step(state[0], state[1], k), steps,
          [a, filled(0, [*a.shape[:-2], steps], i64)])

  lu_step:
    summary: Brings the largest entry of column k onto the diagonal, and eliminates below it.
    params: [a, pivots, k]
    targets: [ReduceMax-1, ReduceMin-1]
    let:
      rows: count_up(a.shape[-2], i64)
      sizes: select(rows >= k, abs(a[..., k]), -1)
      is_largest: sizes == ReduceMax(sizes, [-1], keep_dims=True)
      chosen: ReduceMin(select(is_largest, rows, a.shape[-2] - 1), [-1], keep_dims=True)
      ordered: rows_exchanged(a, k, chosen)
      row: ordered[..., k, None, :]
      pivot: row[..., k, None]
      multipliers: ordered[..., k, None] / select(pivot == 0, 1, pivot)
      eliminated: >-
        select(column_numbers(a) == k, multipliers, ordered - multipliers * row)
    rules:
      general:
        result: >-
          [select((rows[:, None] > k) & (column_numbers(a) >= k), eliminated, ordered),
          select(column_numbers(pivots) == k, chosen, pivots)]

  rows_exchanged:
    summary: Exchanges row k with another, which `other` names for each matrix, as [..., 1].
    params: [a, k, other]
    targets: [GatherElements-6]
    let:
      rows: count_up(a.shape[-2], i64)
      order: select(rows == k, other, select(rows == other, k, rows))
    rules:
      general:
        result: GatherElements(a, spread(order[..., None], a.shape), axis=a.rank - 2)

  pivots_applied:
    summary: Makes the exchanges of rows that LAPACK's pivots, counted from 1, record.
    params: [a, pivots]
    let:
      others: cast(pivots, i64) - 1
    rules:
      general:
        result: >-
          loop(lambda k, state: rows_exchanged(state, k, others[..., k, None]),
          pivots.shape[-1], a)

  determinant_factors:
    summary: Numbers along the last axis whose product is the determinant.
    params: [a]
    let:
      factors, pivots: lu_factors(a)
      diagonal: main_diagonal(factors)
    rules:
      general:
        result: select(pivots == column_numbers(a), diagonal, -diagonal)

  signed_log_determinant:
    summary: The sign of the determinant and the logarithm of its size, which cannot overflow.
    params: [a]
    targets: [Sign-1, Log-1, ReduceProd-1, ReduceSum-1]
    let:
      factors: determinant_factors(a)
    rules:
      general:
        result: >-
          [ReduceProd(Sign(factors), [-1], keep_dims=False),
          ReduceSum(Log(abs(factors)), [-1], keep_dims=False)]

  substituted:
    summary: Solves a x = b, reading only one triangle of `a`, and its diagonal unless that is 1.
    params: [a, b, upper, unit]
    let:
      size: a.shape[-1]
      sides: spread(b, [*joint_shape([a.shape[:-2], b.shape[:-2]]), *b.shape[-2:]])
    rules:
      general:
        result: >-
          loop(lambda k, state:
          substitution_step(a, state, size - 1 - k if upper else k, upper, unit), size, sides)

  before_enlarging:
    summary: An image before its pixels were repeated, and how often they were along each axis.
    params: [x]
    let:
      parts: made_by(x, 'Interpolate')
      repeating: >-
        {'mode': 'nearest', 'shape_calculation_mode': 'scales', 'nearest_mode': 'floor',
        'coordinate_transformation_mode': 'asymmetric', 'cube_coeff': -0.75,
        'pads_begin': [0, 0, 0, 0], 'pads_end': [0, 0, 0, 0]}
      factors: len(parts) == 4 and parts[3] == repeating and known(parts[1:3]) and numbers(parts[1])
    rules:
      enlarged:
        when: factors and numbers(parts[2]) == [2, 3] and all([f % 1 == 0 for f in factors])
        result: '[parts[0], [int(factor) for factor in factors]]'
      plain:
        result: '[x, [1, 1]]'

  enlarged_pieces:
    summary: >-
      `before_enlarging` for each image whose channels were joined into `x`, if the enlarged ones
      have at least half of the channels.
    params: [x]
    let:
      joined: made_by(x, 'Concat')
      found: >-
        [before_enlarging(image)
        for image in (joined[:-1] if joined and joined[-1] == {'axis': 1} else [x])]
      enlarged: sum([image.shape[1] for image, factors in found if factors != [1, 1]])
    rules:
      general:
        result: known(x.shape[1]) and enlarged * 2 >= x.shape[1] and found or []

  taps_by_offset:
    summary: Which taps of a filter meet a repeated pixel, for each result that the pixel reaches.
    params: [taps, factor]
    rules:
      general:
        result: >-
          const([[1 if taps <= offset + tap + 1 < taps + factor else 0 for tap in range(taps)]
          for offset in range(taps + factor - 1)], f32)

  convolved_piece:
    summary: Convolves one of the `enlarged_pieces`, as a transposed convolution of the small image.
    params: [piece, filter, begins, ends]
    targets: [Convolution-1, ConvolutionBackpropData-1, MatMul-1, Transpose-1]
    let:
      image, factors: piece
      kernel: filter.shape[2:]
    rules:
      plain:
        when: factors == [1, 1]
        result: >-
          Convolution(image, filter, strides=factors, pads_begin=begins, pads_end=ends,
          dilations=factors, auto_pad='explicit')
      enlarged:
        let:
          down, across: '[taps_by_offset(taps, factor) for taps, factor in zip(kernel, factors)]'
          summed: MatMul(MatMul(down, Transpose(filter, [1, 0, 2, 3])), across, transpose_b=True)
          before, after: >-
            [[taps - 1 - pad for taps, pad in zip(kernel, pads)] for pads in [begins, ends]]
        result: >-
          ConvolutionBackpropData(image, summed, strides=factors, pads_begin=before, pads_end=after,
          dilations=[1, 1], auto_pad='explicit')

  convolved_pieces:
    summary: Convolves `enlarged_pieces`, each with its channels of the filters.
    params: [found, filter, begins, ends]
    let:
      borders: '[sum([image.shape[1] for image, _ in found[:i]]) for i in range(len(found) + 1)]'
      terms: >-
        [convolved_piece(piece, filter[:, borders[i]:borders[i + 1]], begins, ends)
        for i, piece in enumerate(found)]
    rules:
      general:
        result: sum(terms[1:], terms[0])

  full_spectrum:
    summary: All n frequencies of a real signal, of which the upper half mirrors the lower.
    params: [signal, axis]
    targets: [Gather-8]
    let:
      half: half_spectrum(signal, axis)
      length: signal.shape[axis]
      bins: count_up(length, i64)
      source: min(bins, length - bins)
      sign: cast(select(bins == source, 1.0, -1.0), signal.dtype)
    rules:
      general:
        result: >-
          complex(Gather(half.real, source, axis),
          Gather(half.imag, source, axis) * align(sign, signal.rank, axis))

  complex_spectrum:
    summary: The unscaled forward transform of a complex signal along one axis.
    params: [signal, axis]
    targets: [DFT-7]
    let:
      length: signal.shape[axis]
    rules:
      power_of_two:
        when: known(length) and length in [2 ** power for power in range(1, 31)]
        let:
          pairs: cast(DFT(cast(paired(signal), f32), [axis]), signal.real.dtype)
        result: complex(pairs[..., 0], pairs[..., 1])
      # At other lengths the plugin's DFT keeps only three or four digits, and its RDFT keeps all.
      by_parts:
        let:
          first: full_spectrum(signal.real, axis)
          second: full_spectrum(signal.imag, axis)
        result: complex(first.real - second.imag, first.imag + second.real)

  complex_spectra:
    summary: The unscaled forward transform of a complex signal along several axes, or none.
    params: [signal, axes]
    rules:
      general:
        result: 'fold(lambda state, axis: complex_spectrum(state, axis), axes, signal)'

  inverse_spectra:
    summary: The unscaled inverse transform, which is the forward one with the parts exchanged.
    params: [signal, axes]
    let:
      exchanged: complex_spectra(complex(signal.imag, signal.real), axes)
    rules:
      general:
        result: complex(exchanged.imag, exchanged.real)

  conjugate_if:
    summary: Conjugates, or not. Doing so on both sides of a transform reverses its direction.
    params: [signal, wanted]
    rules:
      conjugated:
        when: wanted
        result: complex(signal.real, -signal.imag)
      unchanged:
        result: signal

  complex_scaled:
    summary: Multiplies a complex tensor by a real number.
    params: [signal, factor]
    rules:
      general:
        result: complex(scaled(signal.real, factor), scaled(signal.imag, factor))

  rows_before:
    summary: How many rows precede those of each image. Unlike CumSum, this folds when known.
    params: [counts]
    targets: [ReduceSum-1]
    let:
      images: count_up(counts.shape[0], i32)
    rules:
      general:
        result: ReduceSum(select(images < images[:, None], counts, 0), [1], keep_dims=False)

  image_of_rows:
    summary: The image that each of `total` rows belongs to.
    params: [counts, total]
    targets: [ReduceSum-1]
    let:
      ends: rows_before(counts) + counts
    rules:
      general:
        result: ReduceSum(cast(count_up(total, i32)[:, None] >= ends, i32), [1], keep_dims=False)

  lowest_places:
    summary: The places of the `count` lowest keys, in order, and the earlier first among equals.
    params: [keys, count]
    targets: [Concat-1, TopK-11]
    let:
      # TopK cannot pick nothing, so it picks one more.
      padded: Concat(keys, [INF if keys.dtype in FLOATS else INT_MAX], axis=0)
      _, order: >-
        TopK(padded, min(count, keys.shape[0]) + 1, axis=0, mode='min', sort='value',
        index_element_type=i32, stable=True)
    rules:
      general:
        result: order[:-1]

  rounded_quotient:
    summary: The f32 nearest to the quotient of two positive numbers, as a tensor.
    params: [dividend, divisor]
    rules:
      both_known:
        when: known([dividend, divisor])
        result: const(dividend / divisor, f32)
      at_run_time:
        result: nearest_quotient(const(dividend, f32), const(divisor, f32))

  windows_along:
    summary: >-
      Replaces an axis by two: the windows from `starts` to `stops`, and the elements of each.
      Short windows are made up with `fill`. Also gives the elements' positions.
    params: [x, axis, starts, stops, fill]
    targets: [Gather-8, ReduceMax-1]
    let:
      width: max(int(ReduceMax(stops - starts, [0], keep_dims=False)), 1)
      positions: starts[:, None] + count_up(width, i64)
      elements: Gather(x, min(positions, x.shape[axis] - 1), axis)
      inside: align(positions < stops[:, None], x.rank + 1, axis)
    rules:
      general:
        result: '[select(inside, elements, fill), positions]'

  index_vector:
    summary: The elements of a tensor as a vector.
    params: [x]
    targets: [Reshape-1]
    rules:
      vector:
        when: x.rank == 1
        result: x
      general:
        result: Reshape(x, [-1])

  cropped_like:
    summary: Cuts a tensor down to another's size along some axes.
    params: [x, model, axes]
    targets: [Slice-8]
    let:
      uneven: >-
        [axis for axis in axes
        if not known([x.shape[axis], model.shape[axis]]) or x.shape[axis] != model.shape[axis]]
    rules:
      same_size:
        when: not uneven
        result: x
      general:
        # OpenVINO wrongly removes a Slice that starts at 0 and feeds a GatherElements.
        result: >-
          Slice(x, [INT_MIN] * len(uneven), [model.shape[axis] for axis in uneven],
          [1] * len(uneven), uneven)

  assigned_as:
    summary: Broadcasts an assigned value, which may have surplus leading axes of size 1.
    params: [value, shape]
    targets: [Broadcast-3, Squeeze-1]
    let:
      trimmed: Squeeze(value, range(value.rank - len(shape))) if value.rank > len(shape) else value
    rules:
      same_shape:
        when: not shape or known(shape + trimmed.shape) and trimmed.shape == shape
        result: trimmed
      general:
        result: Broadcast(trimmed, shape, mode='numpy')

  with_window_set:
    summary: >-
      Writes a value into a strided window, one axis after another from the innermost window out.
      SliceScatter would do it at once, but crashes the CPU plugin when its bounds are fed.
    params: [x, value, starts, ends, steps, axes, decrease_axes, none_axes]
    targets: [Reshape-1, ScatterUpdate-3, Slice-8]
    let:
      stops: >-
        [reachable_end(start, end, step, x.shape[axis])
        for axis, start, end, step in zip(axes, starts, ends, steps)]
      picked: >-
        [Slice(count_up(x.shape[axis], i64), [start], [stop], [step], [0])
        for axis, start, stop, step in zip(axes, starts, stops, steps)]
      sizes: >-
        [sum([[positions.shape[0]] for along, positions in zip(axes, picked)
        if along % x.rank == axis], []) or [x.shape[axis]] for axis in range(x.rank)]
      # The window as Python's indexing shows it: `None` adds an axis and an integer drops one.
      shown: >-
        sum([[1 for new in none_axes if min(new, x.rank) == axis]
        + ([] if axis in decrease_axes + [x.rank] else sizes[axis])
        for axis in range(x.rank + 1)], [])
      spread: assigned_as(value, shown)
      lined_up: >-
        Reshape(spread, [1 if axis in decrease_axes else sizes[axis][0] for axis in range(x.rank)]) if decrease_axes or none_axes else spread
      # An index that is fed as -1 becomes the empty window from -1 to 0.
      window: assigned_as(lined_up, sum(sizes, [])) if decrease_axes else lined_up
    rules:
      general:
        result: >-
          fold(lambda inner, i: ScatterUpdate(
          Slice(x, starts[:i], stops[:i], steps[:i], axes[:i]) if i else x,
          picked[i], inner, axes[i]), range(len(axes) - 1, -1, -1), window)

  widened:
    summary: Booleans and short integers as i32, to compute with. `narrowed` undoes it.
    params: [x]
    rules:
      short:
        when: x.dtype in [bool, u8, i8, i16]
        result: cast(x, i32)
      unchanged:
        result: x

  narrowed:
    summary: Takes a `widened` result back to its dtype, wrapping around on overflow.
    params: [x, dtype]
    targets: [BitwiseAnd-13]
    rules:
      unchanged:
        when: x.dtype == dtype
        result: x
      boolean:
        when: dtype == bool
        result: x != 0
      unsigned:
        when: dtype == u8
        result: cast(BitwiseAnd(x, 255), u8)
      signed:
        let:
          half: 128 if dtype == i8 else 32768
        result: cast(BitwiseAnd(x + half, 2 * half - 1) - half, dtype)

  floor_divmod:
    summary: >-
      The quotient of two i32 or i64 tensors, rounded down, and the remainder, which has the
      divisor's sign.
    params: [a, b]
    rules:
      general:
        result: '[a // b, a % b]'

  power_by_squaring:
    summary: >-
      Raises an i32 or i64 tensor to the powers in another. A negative power leaves a fraction,
      which rounds to 0 unless the base is 1 or -1.
    params: [base, exponent]
    targets: [BitwiseAnd-13]
    let:
      # Beyond five bits only the bases -1, 0 and 1 stay in range, and for them parity decides.
      bits: select((exponent < 0) | (exponent > 31), BitwiseAnd(exponent, 1) + 32, exponent)
      whole: select((exponent >= 0) | (base == 1) | (base == -1), base, 0)
      # A square that is not needed must not overflow.
      squares: >-
        fold(lambda found, bit: [*found, select(bits >= 2 ** bit, found[-1], 0) * found[-1]],
        range(1, 6), [whole])
    rules:
      general:
        result: >-
          prod([select(BitwiseAnd(bits, 2 ** bit) != 0, square, 1)
          for bit, square in enumerate(squares)])

  spread:
    summary: Broadcasts to a shape, with no node where the tensor is known to have it.
    params: [x, shape]
    targets: [Broadcast-3]
    rules:
      unchanged:
        when: known(shape) and known(x.shape) and shape == x.shape
        result: x
      general:
        result: Broadcast(x, shape, mode='numpy')

  precedes:
    summary: >-
      Where one tensor is below another, or with `or_equal` not above it. Complex values go by their
      real parts, and then by their imaginary parts.
    params: [a, b, or_equal]
    rules:
      complex:
        when: a.dtype in [c64, c128]
        let:
          has_no_nan: (a.imag == a.imag) & (b.imag == b.imag)
          tie_break: a.imag <= b.imag if or_equal else a.imag < b.imag
        result: ((a.real < b.real) & has_no_nan) | ((a.real == b.real) & tie_break)
      real:
        result: widened(a) <= widened(b) if or_equal else widened(a) < widened(b)

  close_to:
    summary: Where `a` is within `atol` plus `rtol` times the magnitude of `b`.
    params: [a, b, rtol, atol, equal_nan]
    rules:
      complex:                          # Paddle's CPU kernel finds a NaN close to everything
        when: a.dtype in [c64, c128]
        let:
          distance: complex_modulus(complex(a.real - b.real, a.imag - b.imag))
          is_same: (a.real == b.real) & (a.imag == b.imag)
          is_near: distance <= atol + 1e-15 + rtol * complex_modulus(b)
          has_nan: '[(z.real != z.real) | (z.imag != z.imag) for z in [a, b]]'
        result: is_same | is_near | has_nan[0] | has_nan[1]
      integer:
        when: a.dtype not in FLOATS
        let:
          distance: cast(abs(widened(a) - widened(b)), f32)
        result: distance <= atol + rtol * abs(cast(b, f32))
      real:
        let:
          is_close: (a == b) | (abs(a - b) <= atol + 1e-15 + rtol * abs(b))
        result: is_close | ((a != a) & (b != b)) if equal_nan else is_close

  holds_everywhere:
    summary: Whether all of a boolean tensor is true, as a 0-D tensor.
    params: [condition]
    targets: [ReduceLogicalAnd-1]
    rules:
      general:
        result: ReduceLogicalAnd(laid_out(condition, [-1]), [0], keep_dims=False)

  loss_total:
    summary: The sum of all elements. Until 2.5 it was recorded as [1], not 0-D.
    params: [losses, recorded]
    targets: [ReduceSum-1]
    let:
      total: ReduceSum(losses, range(losses.rank), keep_dims=False) if losses.rank else losses
    rules:
      general:
        result: total[None] if recorded == 1 else total

  reduced_loss:
    summary: Losses as they are, or their sum, their mean, or their sum for each row of the batch.
    params: [losses, reduction, recorded]
    let:
      total: loss_total(losses, recorded)
    rules:
      each:
        when: reduction == 'none'
        result: losses
      mean:
        when: reduction == 'mean'
        result: total / losses.size
      batch_mean:
        when: reduction == 'batchmean'
        result: total / losses.shape[0]
      summed:
        result: total

  matrix_times:
    summary: The product of two matrices.
    params: [a, b]
    targets: [MatMul-1]
    rules:
      general:
        result: MatMul(a, b, transpose_a=False, transpose_b=False)

  entries_by_column:
    summary: From each column, the entry in the row that a vector names.
    params: [a, rows]
    targets: [ReduceSum-1]
    rules:
      general:
        result: ReduceSum(select(row_numbers(a) == rows, a, 0), [-2], keep_dims=False)

  mirrored_triangle:
    summary: Fills the other triangle of a square matrix from its upper or lower one.
    params: [a, upper, sign]
    let:
      offsets: diagonal_offsets(a.shape[-2], a.shape[-1])
    rules:
      general:
        result: select(offsets >= 0 if upper else offsets <= 0, a, scaled(transposed(a), sign))

  inverted:
    summary: The inverse of a real matrix.
    params: [a]
    targets: [Inverse-14]
    rules:
      general:
        result: Inverse(a, adjoint=False)

  pooled_rows:
    summary: Combines the rows that are sent to each of `count` places. Where none goes there is 0.
    params: [rows, targets, count, operation]
    let:
      zeros: filled(0, [count, *rows.shape[1:]], rows.dtype)
      places: index_vector(targets)
      sums: scattered_slices(zeros, places, rows, 0, 'sum', True)
    rules:
      summed:
        when: operation == 'SUM'
        result: sums
      mean:
        when: operation == 'MEAN'
        let:
          arrivals: >-
            scattered_slices(filled(0, [count], i32), places, filled(1, places.shape, i32),
            0, 'sum', True)
          divisors: laid_along(cast(max(arrivals, 1), rows.dtype), 0, rows.rank)
        result: sums / divisors if rows.dtype in FLOATS else truncated_quotient(sums, divisors)
      # Paddle starts from the first row, and passes over any later NaN. The plugin would start
      # from a finite bound, and treats NaN one way when it runs and another when it folds.
      extreme:
        let:
          firsts: scattered_slices(zeros, places[::-1], rows[::-1], 0, 'none', True)
          neutral: -INF if operation == 'MAX' else INF
          numeric: select(rows != rows, neutral, rows) if rows.dtype in FLOATS else rows
          found: >-
            scattered_slices(firsts, places, numeric, 0, 'max' if operation == 'MAX' else 'min',
            True)
        result: select(firsts != firsts, firsts, found) if rows.dtype in FLOATS else found

  rows_sent:
    summary: The row of the node at one end of each edge.
    params: [nodes, ends]
    targets: [Gather-8]
    rules:
      general:
        result: Gather(nodes, index_vector(ends), 0)

  edge_messages:
    summary: Adds or multiplies two rows for each edge, which broadcast after the first axis.
    params: [first, second, operation]
    targets: [Unsqueeze-1]
    let:
      rank: max(first.rank, second.rank)
      left, right: >-
        [side if side.rank == rank else Unsqueeze(side, range(1, 1 + rank - side.rank))
        for side in [first, second]]
    rules:
      general:
        result: left + right if operation == 'ADD' else left * right

  viewed:
    summary: Reshapes, unless a vector is to stay one.
    params: [x, shape]
    targets: [Reshape-1]
    rules:
      general:
        result: x if x.rank == len(shape) == 1 else Reshape(x, shape)

  with_residual:
    summary: What a fused norm normalizes. The bias counts only beside a residual.
    params: [x, bias, residual, alpha]
    rules:
      alone:
        when: residual is None and bias is None
        result: x
      bias_alone:
        when: residual is None
        refuse: it has a bias but no residual, which Paddle does not define
      general:
        let:
          total: x + scaled(residual, alpha)
        result: total if bias is None else total + bias

  extreme_position:
    summary: The result of argmax or argmin. Until 2.5 what is now 0-D was recorded as [1].
    params: [x, axis, mode, keepdims, flatten, dtype, recorded]
    targets: [Reshape-1, Squeeze-1]
    rules:
      whole_tensor:
        when: flatten or x.rank <= 1
        result: >-
          Reshape(first_extreme(index_vector(x), 0, mode, dtype),
          [1] * (x.rank if keepdims else 1 if recorded == 1 else 0))
      known_axis:
        when: known(axis)
        let:
          found: first_extreme(x, axis, mode, dtype)
        result: found if keepdims else Squeeze(found, [axis])
      fed_axis:
        result: >-
          from_blocks(first_extreme(as_blocks(x, axis), 1, mode, dtype), x.shape, axis, keepdims)

  extreme_and_position:
    summary: The result of max_with_index or min_with_index.
    params: [x, axis, mode, keepdim, flatten]
    targets: [GatherElements-6, Reshape-1]
    let:
      whole: flatten or x.rank == 0
      items: index_vector(x) if whole else x
      along: 0 if whole else axis
      position: first_extreme(items, along, mode, i64)
      shape: reduced_sizes(x, range(x.rank) if whole else [axis % x.rank], keepdim)
    rules:
      general:
        result: >-
          [Reshape(part, shape)
          for part in [GatherElements(items, position, axis=along), position]]

  middle_value:
    summary: The median over some axes, and the position of the lower middle value among them.
    params: [x, axis, keepdim, mode, skip_nan, recorded]
    targets: [Concat-1, GatherElements-6, Reshape-1, Transpose-1]
    let:
      axes: sorted([along % x.rank for along in axis]) if axis and x.rank else range(x.rank)
      kept: '[i for i in range(x.rank) if i not in axes]'
      given: prod([x.shape[i] for i in axes])
      given_rows: >-
        Reshape(x if kept + axes == range(x.rank) else Transpose(x, kept + axes),
        [prod([x.shape[i] for i in kept]), given])
      # The median of nothing is that of one NaN.
      nothing: NAN if x.dtype in FLOATS else INT_MIN
      length: max(given, 1)
      filler: filled(nothing, [given_rows.shape[0], length - given], x.dtype)
      rows: given_rows if known(given) and given > 0 else Concat(given_rows, filler, axis=1)
      missing: cast(rows != rows, i64)
      count: length - sum_over(missing, [1], True)
      order: sorting_positions(rows, 1, False, False)
      middles: '[GatherElements(order, twice // 2, axis=1) for twice in [max(count - 1, 0), count]]'
      lower, upper: >-
        [at if skip_nan else select(count == length, at, first_extreme(missing, 1, 'max', i64))
        for at in middles]
      left, right: '[GatherElements(rows, at, axis=1) for at in [lower, upper]]'
      mean: midpoint(left, right)
      value: left if mode == 'min' else select(lower == upper, left, mean)
      position: select((count == 0) & (given > 0), -1, lower) if skip_nan else lower
      # Until 2.5 what is now 0-D was recorded as [1].
      shape: reduced_sizes(x, axes, keepdim) or ([1] if recorded == 1 else [])
    rules:
      general:
        result: '[Reshape(part, shape) for part in [value, position]]'

  order_key:
    summary: >-
      Values that sort as Paddle sorts, with NaN above infinity. A NaN itself would leave the CPU
      plugin's whole row out of order.
    params: [x]
    rules:
      integers:
        when: x.dtype not in FLOATS
        result: x
      reals:
        let:
          single: cast(x, f32)
        result: select(single != single, INF, min(single, 3.4028234663852886e38))

  leading_positions:
    summary: >-
      Where the k largest or smallest values lie, in order. Ties come in the order of the input
      while that is cheap: the CPU plugin's stable sort takes k passes. Paddle promises no order.
    params: [x, k, axis, largest]
    targets: [TopK-11]
    rules:
      general:
        result: >-
          TopK(order_key(x), k, axis=axis, mode='max' if largest else 'min', sort='value',
          index_element_type=i64, stable=known(k) and k <= 16)[1]

  run_numbers:
    summary: Numbers the runs along an axis from 0, given where they start.
    params: [starts, axis]
    targets: [CumSum-3]
    rules:
      general:
        result: CumSum(cast(starts, i64), axis, exclusive=False, reverse=False) - 1

  ties_in_order:
    summary: >-
      Sorts without regard to ties, and then again by run and position. That takes a key up to the
      square of the length, so beyond 46,340 elements ties stay as they fell.
    params: [key, axis, descending]
    targets: [GatherElements-6]
    let:
      ordered, positions: whole_sort(key, axis, descending, False)
      length: key.shape[axis]
      tie_key: >-
        run_numbers(run_starts(ordered, axis), axis) * select(length <= 46340, length, 1)
        + positions * select(length <= 46340, 1, 0)
    rules:
      general:
        result: GatherElements(positions, whole_sort(tie_key, axis, False, False)[1], axis=axis)

  sorting_positions:
    summary: >-
      The positions that sort an axis. The CPU plugin's stable sort takes quadratic time, so two
      unstable ones replace it where they can.
    params: [x, axis, descending, stable]
    let:
      key: order_key(x)
      length: x.shape[axis]
    rules:
      short:
        when: known(length) and length <= 64
        result: whole_sort(key, axis, descending, True)[1]
      long:
        when: not stable
        result: ties_in_order(key, axis, descending)
      long_and_stable:
        result: >-
          branch(length <= 46340, lambda: ties_in_order(key, axis, descending),
          lambda: whole_sort(key, axis, descending, True)[1])

  slices_as_rows:
    summary: The slices along an axis as the rows of a matrix, laid out as Paddle compares them.
    params: [x, axis]
    targets: [Reshape-1, Transpose-1]
    let:
      along: axis % x.rank
      swap: '[along if i == 0 else 0 if i == along else i for i in range(x.rank)]'
    rules:
      general:
        result: >-
          Reshape(Transpose(x, swap) if along else x,
          [x.shape[along], prod([x.shape[i] for i in swap[1:]])])

  row_run_starts:
    summary: Whether each row of a matrix differs from the one before it.
    params: [rows]
    targets: [ReduceLogicalOr-1]
    rules:
      general:
        result: ReduceLogicalOr(run_starts(rows, 0), [1], keep_dims=False)

  run_lengths:
    summary: The lengths of the runs that start at some positions of a sequence.
    params: [firsts, total]
    targets: [Concat-1]
    rules:
      general:
        result: Concat(firsts, [total], axis=0)[1:] - firsts

  distinct_groups:
    summary: >-
      From an order in which equal items are neighbours, and where each group starts in it: the
      first position of each group, the group of each item, and the size of each group.
    params: [order, starts]
    targets: [Gather-8]
    let:
      groups: run_numbers(starts, 0)
      heads: true_positions(starts)
    rules:
      general:
        result: >-
          [scattered_slices(Gather(order, heads, 0), groups, order, 0, 'min', True),
          scattered_slices(order, order, groups, 0, 'none', True),
          run_lengths(heads, order.shape[0])]

  sorted_distinct:
    summary: >-
      `distinct_groups` for the values of a vector, in rising order. The CPU plugin's Unique fails
      on empty inputs, misorders around NaN, and counts in quadratic time.
    params: [vector]
    targets: [Gather-8]
    let:
      order: whole_sort(order_key(vector), 0, False, False)[1]
    rules:
      general:
        result: distinct_groups(order, run_starts(Gather(vector, order, 0), 0))

  distinct_as_met:
    summary: '`distinct_groups` for the values of a vector, in the order of their first occurrence.'
    params: [vector]
    targets: [Gather-8]
    let:
      firsts, groups, sizes: sorted_distinct(vector)
      met, order: whole_sort(firsts, 0, False, False)
      renumbered: scattered_slices(order, order, count_up(order.shape[0], i64), 0, 'none', True)
    rules:
      general:
        result: '[met, Gather(renumbered, groups, 0), Gather(sizes, order, 0)]'

  jacobi_turned:
    summary: >-
      Turns the columns of `a` until they are orthogonal, or, if it is `symmetric`, its rows too
      until it is diagonal. Gives the result and the product of the turns.
    params: [a, symmetric]
    let:
      size: a.shape[-1]
      # The error falls quadratically, so a sweep that met no more than 1e-5 leaves only rounding.
      turned, turns, _: >-
        loop(lambda sweep, state: jacobi_sweep(state[0], state[1], symmetric), 30,
        [a, identities(a, size, size), const(1, a.dtype)], lambda state: state[2] > 1e-5)
    rules:
      general:
        result: '[turned, turns]'

  jacobi_sweep:
    summary: Turns every pair of columns once, and also gives the strongest coupling that it met.
    params: [a, turns, symmetric]
    rules:
      general:
        result: >-
          loop(lambda r, state: jacobi_round(state[0], state[1], state[2], r, symmetric),
          a.shape[-1], [a, turns, const(0, a.dtype)])

  jacobi_round:
    summary: Turns each column and its partner by the smaller angle that uncouples them.
    params: [a, turns, strongest, r, symmetric]
    targets: [Gather-8, ReduceSum-1, ReduceMax-1, Sqrt-1]
    let:
      columns: column_numbers(a)
      partners: select(columns <= r, r, r + a.shape[-1]) - columns
      own: main_diagonal(a) if symmetric else ReduceSum(a * a, [-2], keep_dims=False)
      shared: >-
        entries_by_column(a, partners) if symmetric
        else ReduceSum(a * Gather(a, partners, -1), [-2], keep_dims=False)
      other: Gather(own, partners, -1)
      coupling: shared + Gather(shared, partners, -1)    # the same for both
      idle: (partners == columns) | (abs(coupling) < 1e-18)
      gap: other - own
      slope: coupling / (abs(gap) + Sqrt(gap * gap + coupling * coupling))
      ahead: (gap > 0) | ((gap == 0) & (columns < partners))
      tangent: select(idle, 0, select(ahead, slope, -slope))[..., None, :]
      strength: select(idle, 0, abs(coupling) / (Sqrt(abs(own * other)) + 1e-18))
      turned: columns_turned(a, partners, tangent)
    rules:
      general:
        result: >-
          [columns_turned(transposed(turned), partners, tangent) if symmetric else turned,
          columns_turned(turns, partners, tangent),
          max(strongest, ReduceMax(strength, range(strength.rank), keep_dims=False))]

  columns_in_order:
    summary: Reorders the columns of each matrix by its own row of `order`.
    params: [a, order]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(a, spread(order[..., None, :], a.shape), axis=a.rank - 1)

  eigen_pairs:
    summary: The rising eigenvalues and the eigenvectors of a symmetric matrix, from one triangle.
    params: [triangle, upper]
    let:
      a: mirrored_triangle(triangle, upper, 1)
      magnitude: matrix_magnitude(a)
      diagonal, vectors: jacobi_turned(a / magnitude, True)
      values, order: whole_sort(main_diagonal(diagonal), a.rank - 2, False, False)
    rules:
      general:
        result: '[values * magnitude[..., 0], columns_in_order(vectors, order)]'

  singular_parts:
    summary: >-
      For a = U S V', with singular values that fall and one for each column of `a`: the matrix
      U S, the values, and V.
    params: [a]
    targets: [ReduceSum-1, Sqrt-1]
    let:
      magnitude: matrix_magnitude(a)
      orthogonal, v: jacobi_turned(a / magnitude, False)
      lengths: Sqrt(ReduceSum(orthogonal * orthogonal, [-2], keep_dims=False))
      values, order: whole_sort(lengths, a.rank - 2, True, False)
    rules:
      general:
        result: >-
          [columns_in_order(orthogonal, order) * magnitude, values * magnitude[..., 0],
          columns_in_order(v, order)]

  singular_values_of:
    summary: The singular values, in falling order.
    params: [a]
    let:
      _, values, _: singular_parts(transposed(a) if known_to_be_wide(a) else a)
    rules:
      general:
        result: values[..., :min(a.shape[-2], a.shape[-1])]

  numerical_rank:
    summary: How many singular values exceed both an absolute and a relative tolerance.
    params: [a, hermitian, absolute, relative, dtype]
    targets: [ReduceMax-1, ReduceSum-1]
    let:
      values: abs(eigen_pairs(a, False)[0]) if hermitian else singular_values_of(a)
      bound: max(ReduceMax(values, [-1], keep_dims=False) * relative, absolute)
    rules:
      general:
        result: ReduceSum(cast(values > bound[..., None], dtype), [-1], keep_dims=False)

  pool:
    summary: >-
      Paddle's pooling in either layout. `kind` is 'max', 'avg' or 'sum'. `adaptive` is 'coarse'
      for windows that are placed in f32.
    params:
      [x, kind, kernel, strides, paddings, algorithm, ceil_mode, exclusive, whole, adaptive, layout]
    targets: [ReduceMax-1, ReduceMean-1, ReduceSum-1]
    let:
      axes: image_axes(x, layout)
      single: known(kernel) and kernel == [1] * len(axes) if adaptive else whole
      image: from_layout(x, layout)
      has_pixels: '[x.shape[axis] > 0 for axis in axes]'
      sizes: image.shape[2:]
    rules:
      # Paddle replaces the kernel, here the size of the result, by the size of the input.
      unchanged:
        when: adaptive and whole
        result: x
      global_maximum:
        when: single and kind == 'max'
        result: require(has_pixels, ReduceMax(x, axes, keep_dims=True), 'its image is empty')
      global_average:
        when: single and kind == 'avg'
        result: require(has_pixels, ReduceMean(x, axes, keep_dims=True), 'its image is empty')
      global_sum:
        when: single
        result: ReduceSum(x, axes, keep_dims=True)
      coarse_windows:
        when: >-
          adaptive == 'coarse'
          and not (known(sizes + kernel) and all(placed_exactly(sizes, kernel)))
        result: to_layout(coarse_pool(image, kind, kernel), layout)
      adaptive_windows:
        when: adaptive
        result: to_layout(adaptive_pool(image, kind, kernel), layout)
      sliding_windows:
        result: >-
          to_layout(sliding_pool(image, kind, kernel, strides, paddings, algorithm, ceil_mode,
          exclusive), layout)

  adaptive_pool:
    summary: Pools each axis into a given number of windows, which overlap unless they are even.
    params: [x, kind, counts]
    let:
      sizes: x.shape[2:]
      kernel: '[size // count for size, count in zip(sizes, counts)]'
      image: with_pixels(x, range(len(sizes)))
    rules:
      even:
        when: >-
          known(sizes + counts) and all(sizes)
          and all([size % count == 0 for size, count in zip(sizes, counts)])
        result: sliding_pool(x, kind, kernel, kernel, [], 'VALID', False, True)
      uneven:
        when: kind != 'avg'
        result: reduce_windows(image, kind, adaptive_bounds(sizes, counts))
      uneven_average:
        result: adaptive_average(image, counts, False)

  adaptive_average:
    summary: Averages uneven windows, which are placed in f32 if `coarse`.
    params: [x, counts, coarse]
    targets: [AdaptiveAvgPool-8]
    let:
      sizes: x.shape[2:]
      is_short: placed_exactly(sizes, counts)
      bounds: coarse_bounds(sizes, counts) if coarse else adaptive_bounds(sizes, counts)
    rules:
      # The plugin ends its windows in f32. No image is too large for that, and an If takes time.
      average_of_image:
        when: >-
          not known(is_short) and known(counts) and max(counts) <= 64
          and len([count for count in counts if count > 1]) > 1
        result: >-
          require(is_short, AdaptiveAvgPool(x, counts),
          'a size times the number of its windows is above 2^24')
      general:
        let:
          lengths: '[align(ends[1] - ends[0], x.rank, 2 + i) for i, ends in enumerate(bounds)]'
        result: >-
          branch(fold(lambda every, one: every & one, is_short, True),
          lambda: AdaptiveAvgPool(x, counts),
          lambda: reduce_windows(x, 'sum', bounds) / cast(prod(lengths), x.dtype))

  coarse_pool:
    summary: Like `adaptive_pool`, with windows that are placed in f32.
    params: [x, kind, counts]
    let:
      image: with_pixels(x, range(x.rank - 2))
    rules:
      average:
        when: kind == 'avg'
        result: adaptive_average(image, counts, True)
      maximum:
        result: reduce_windows(image, kind, coarse_bounds(x.shape[2:], counts))

  sliding_pool:
    summary: Pools windows of one size. The plugin's rounding and counting are never relied on.
    params: [x, kind, kernel, strides, paddings, algorithm, ceil_mode, exclusive]
    targets: [Slice-8]
    let:
      sizes: x.shape[2:]
      axes: range(len(sizes))
      zeros: '[0] * len(sizes)'
      begins, ends: window_padding(sizes, kernel, strides, paddings, algorithm)
      # Ceil mode is floor mode with up to a stride more padding.
      margins: '[ends[i] + (strides[i] - 1 if ceil_mode else 0) for i in axes]'
      counts: >-
        [window_count(sizes[i] + begins[i] + margins[i] - kernel[i], strides[i]) for i in axes]
      # The plugin rejects a window that is longer than its axis. A dynamic axis gets room for one
      # more window, which is cut off again. That copy would cost the common 2x2 windows too much.
      guarded: >-
        [i for i in axes if known(kernel + begins) and not known(sizes[i]) and strides[i] > 1
        and kernel[i] - begins[i] - margins[i] > 2]
      # How far the last window sticks out, or may.
      overhangs: >-
        [max((counts[i] - 1) * strides[i] + kernel[i] - begins[i] - sizes[i], 0)
        if known(sizes[i]) else margins[i] + (strides[i] - 1 if i in guarded else 0) for i in axes]
      starts: '[count_up(counts[i], i64) * strides[i] - begins[i] for i in axes]'
      bounds: '[[max(starts[i], 0), min(starts[i] + kernel[i], sizes[i])] for i in axes]'
      # An inclusive average counts as much padding after the input as there is before it.
      lengths: >-
        [stop - start for start, stop in bounds] if exclusive
        else [min(sizes[i] + begins[i] - starts[i], kernel[i]) for i in axes]
      divisors: cast(prod([align(lengths[i], x.rank, 2 + i) for i in axes]), x.dtype)
      skips_padding: kind == 'max' or kind == 'avg' and exclusive
      # Without padding before the input, both ways of counting agree.
      skips: skips_padding or kind == 'avg' and begins == zeros
      image: with_pixels(x, [i for i in axes if begins[i] + overhangs[i] >= kernel[i]])
      surplus: pool_node(image, kind, kernel, strides, begins, overhangs, 'explicit', skips)
      pooled: >-
        Slice(surplus, [0] * len(guarded), [counts[i] for i in guarded], [1] * len(guarded),
        [2 + i for i in guarded]) if guarded else surplus
    rules:
      same_at_run_time:
        when: >-
          skips_padding and known(kernel) and not known(begins)
          and not (ceil_mode and any([kernel[i] < strides[i] for i in axes]))
        result: pool_node(x, kind, kernel, strides, zeros, zeros, 'same_upper', True)
      # Windows that are sized at run time or may hold nothing but padding, and empty results.
      gathered:
        when: >-
          not known(kernel + begins) or any([known(n) and n == 0 for n in x.shape + counts])
          or any([max(begins[i], overhangs[i]) >= kernel[i] for i in axes])
        let:
          reduced: >-
            reduce_windows(with_pixels(x, [i for i in axes if not is_exactly(counts[i], 0)]), kind,
            bounds)
        result: reduced / divisors if kind == 'avg' else reduced
      native:
        when: skips or kind == 'avg' and all([overhangs[i] <= begins[i] for i in axes])
        result: pooled
      rescaled:
        result: pooled * (prod(kernel) / divisors if kind == 'avg' else prod(kernel))

  adaptive_bounds:
    summary: The bounds of the windows that cover each axis in a given number of steps.
    params: [sizes, counts]
    let:
      steps: '[count_up(count, i64) for count in counts]'
    rules:
      general:
        result: >-
          [[share_of(size, i, count, 0), share_of(size, i + 1, count, count - 1)]
          for i, size, count in zip(steps, sizes, counts)]

  coarse_bounds:
    summary: Like `adaptive_bounds`, in f32 arithmetic.
    params: [sizes, counts]
    targets: [Ceiling-1]
    let:
      marks: >-
        [nearest_quotient(cast(count_up(count + 1, i64) * size, f32), const(count, f32))
        for size, count in zip(sizes, counts)]
    rules:
      general:
        result: >-
          [[cast(mark[:-1], i64), min(cast(Ceiling(mark[1:]), i64), size)]
          for mark, size in zip(marks, sizes)]

  share_of:
    summary: Gives `(size * part + extra) // whole`, without a product that is as large as that.
    params: [size, part, whole, extra]
    rules:
      general:
        result: part * (size // whole) + shifted(part * (size % whole), extra) // whole

  fractional_bounds:
    summary: The bounds of fractional pooling along one axis, in Paddle's f32 arithmetic.
    params: [size, count, kernel, u]
    let:
      step: rounded_quotient(size - kernel, max(count - 1, 1) if kernel else count)
      base: size // count
      # Without a kernel, the offset shrinks so that the last window ends with the input.
      offset: >-
        const(u, f32) if kernel
        else u * min(nearest_quotient(const(base + 2, f32), step) - 1,
        nearest_quotient(const(size + 1 - base, f32), step) - (count - 1))
      marks: cast((count_up(count + 1, f32) + offset) * step, i64) - cast(offset * step, i64)
      starts: marks[:-1]
    rules:
      random:
        when: u == 0
        refuse: without `random_u`, Paddle draws other windows on every run
      general:
        result: '[starts, min(starts + kernel if kernel else marks[1:], size)]'

  reduce_windows:
    summary: The maximum, or else the sum, of windows with any bounds, one axis after another.
    params: [x, kind, bounds]
    targets: [ReduceMax-1, ReduceSum-1]
    rules:
      maximum:
        when: kind == 'max'
        result: >-
          fold(lambda image, i: ReduceMax(
          windows_along(image, 2 + i, bounds[i][0], bounds[i][1], pooling_floor())[0],
          [3 + i], keep_dims=False), range(len(bounds)), x)
      total:
        result: >-
          fold(lambda image, i: ReduceSum(
          windows_along(image, 2 + i, bounds[i][0], bounds[i][1], 0)[0],
          [3 + i], keep_dims=False), range(len(bounds)), x)

  window_maxima:
    summary: >-
      The maximum of each window, and the flat position of its first occurrence. That is -1 for a
      window with nothing above the floor. NaN is skipped.
    params: [x, bounds]
    let:
      image: with_pixels(x, range(len(bounds)))
      floored: select(image > pooling_floor(), image, pooling_floor())
      # Going from the last axis to the first keeps the first of equal elements.
      maxima, places: >-
        fold(lambda found, i: maxima_along(found[0], found[1], 2 + i, bounds[i],
        prod(x.shape[3 + i:])), range(len(bounds))[::-1], [floored, None])
    rules:
      general:
        result: '[maxima, cast(select(maxima > pooling_floor(), places, -1), i32)]'

  maxima_along:
    summary: One axis of `window_maxima`, whose elements lie `pitch` apart in the input.
    params: [x, places, axis, bounds, pitch]
    targets: [ReduceMax-1, ReduceMin-1, Squeeze-1, GatherElements-6]
    let:
      windows, positions: windows_along(x, axis, bounds[0], bounds[1], pooling_floor())
      maxima: ReduceMax(windows, [axis + 1], keep_dims=True)
      last: x.shape[axis] - 1
      candidates: select(windows == maxima, align(min(positions, last), x.rank + 1, axis), last)
      first: ReduceMin(candidates, [axis + 1], keep_dims=False)
    rules:
      general:
        result: >-
          [Squeeze(maxima, [axis + 1]),
          first if places is None else first * pitch + GatherElements(places, first, axis=axis)]

  pool_with_index:
    summary: >-
      Max pooling and its positions. They are computed apart, so that a model that does not read
      the positions is left with the plugin's fast pooling.
    params: [x, kernel, strides, paddings, ceil_mode, whole, adaptive]
    let:
      sizes: x.shape[2:]
      axes: range(len(sizes))
      counts: >-
        [window_count(sizes[i] + 2 * paddings[i] + (strides[i] - 1 if ceil_mode else 0)
        - kernel[i], strides[i]) for i in axes]
      starts: '[count_up(counts[i], i64) * strides[i] - paddings[i] for i in axes]'
      maxima: >-
        pool(x, 'max', kernel, strides, paddings, 'EXPLICIT', ceil_mode, True, whole, adaptive,
        'NCHW')
    rules:
      covering:
        when: adaptive or whole
        let:
          shape: (sizes if whole else kernel) if adaptive else [1] * len(sizes)
          bounds: >-
            coarse_bounds(sizes, shape) if adaptive == 'coarse' else adaptive_bounds(sizes, shape)
        result: '[maxima, window_maxima(x, bounds)[1]]'
      sliding:
        let:
          bounds: '[[max(starts[i], 0), min(starts[i] + kernel[i], sizes[i])] for i in axes]'
        result: '[maxima, window_maxima(x, bounds)[1]]'

  flattened_product:
    summary: >-
      Multiplies by a matrix, with the axes of `x` from `first_column` on merged into one.
    params: [x, matrix, first_column]
    targets: [MatMul-1, Reshape-1]
    let:
      width: matrix.shape[0] if known(matrix.shape[0]) else -1
      rows: >-
        x if first_column == x.rank - 1
        else Reshape(x, [0] * first_column + [width], special_zero=True)
    rules:
      general:
        result: MatMul(rows, matrix, transpose_a=False, transpose_b=False)

  product_plus:
    summary: Gives `alpha` times a matrix product plus `beta` times an addend, as BLAS does.
    params: [addend, x, y, alpha, beta]
    let:
      product: scaled(real_product(x, y, False, False), alpha)
    rules:
      addend_unread:                    # not even its NaNs
        when: beta == 0
        result: product
      general:
        result: product + scaled(addend, beta)

  grid_steps:
    summary: >-
      Rounds to whole steps, of which `top` reach `scale`. With `round_type` 0, ties go to even and
      there is one more step below zero; with 1, ties go away from zero.
    params: [x, scale, top, round_type]
    targets: [Clamp-1, Round-5]
    let:
      span: cast(scale, x.dtype)
      vanishing: span <= 1e-30
    rules:
      int8:
        when: option('int8') and top == 127
        let:
          steps: byte_grid(x, span / top, 1, round_type)
        result: steps if known(x) else cast(cast(steps, i8), x.dtype)     # as the plugin expects
      ties_to_even:
        when: round_type == 0
        let:
          density: top * (1 / select(vanishing, span + 1e-6, span))
          steps: x * density
        result: >-
          with_nan_of(steps,
          Round(Clamp(steps, min=-1.0 - top, max=1.0 * top), mode='half_to_even'))
      ties_away:
        let:
          density: select(vanishing, 0, top * (1 / span))
          steps: x * density
        result: >-
          with_nan_of(steps,
          Round(Clamp(steps, min=-1.0 * top, max=1.0 * top), mode='half_away_from_zero'))

  on_grid:
    summary: Rounds to the grid of `bit_length` bits. Gives the steps, or the values they stand for.
    params: [x, scale, bit_length, round_type, as_values]
    let:
      top: 2 ** (bit_length - 1) - 1
      step: cast(scale, x.dtype) / top
    rules:
      steps:
        when: not as_values
        result: grid_steps(x, scale, top, round_type)
      int8:
        when: option('int8') and top == 127
        result: byte_grid(x, step, step, round_type)
      values:
        result: grid_steps(x, scale, top, round_type) * step

  byte_grid:
    summary: Rounds to the multiples of `step` that a byte can count, and gives as many of `unit`.
    params: [x, step, unit, round_type]
    targets: [FakeQuantize-1]
    let:
      bottom: -128 if round_type == 0 else -127
      size: cast(unit, x.dtype)
      grid: max(step, 1e-36)            # pruned channels have denormal scales, which give NaN
    rules:
      # The plugin would stretch an activation's 255 levels over 256, and so round to another grid.
      activation:
        when: not known(x) and bottom == -127
        result: >-
          FakeQuantize(lower_bounded(x, grid * bottom), grid * -128, grid * 127, size * -128,
          size * 127, levels=256)
      general:
        result: >-
          FakeQuantize(x, grid * bottom, grid * 127, size * bottom, size * 127, levels=128 - bottom)

  lower_bounded:
    summary: Raises values to a bound, by Clamp where it can, since the plugin fuses that.
    params: [x, bound]
    targets: [Clamp-1]
    rules:
      fixed:
        when: known(bound) and bound.size == 1
        result: Clamp(x, min=float(bound), max=INF)
      general:
        result: max(x, bound)

  random_integers:
    summary: >-
      Draws i32 values from 0 up to `count`. With a seed of 0 they differ on every run. With
      another they repeat, as in Paddle; OpenVINO restarts only its Mersenne twister on every run.
    params: [shape, count, seed]
    targets: [BitwiseOr-13, RandomUniform-8, Squeeze-1]
    let:
      back: serial() if seed == 0 else 0    # the plugin merges generators with equal bounds
      draws: >-
        RandomUniform([1, *shape], const(-back, i32), const(count - back, i32), output_type=i32,
        global_seed=abs(seed), op_seed=0, alignment='tensorflow' if seed == 0 else 'pytorch')
    rules:
      # OpenVINO takes a generator of a fixed shape for a constant where it is subtracted, unless
      # a node that it cannot fold stands between. The plugin skips one whose shape is [].
      general:
        result: shifted(Squeeze(BitwiseOr(draws, 0), [0]), back)

  random_between:
    summary: >-
      Draws evenly between two numbers. Then `marks` elements, the first and every one that lies
      `gap` others further on, are set to `mark`.
    params: [shape, low, high, seed, marks, gap, mark]
    targets: [Reshape-1]
    let:
      draws: shifted(scaled(random_fractions(shape, seed), high - low), low)
    rules:
      plain:
        when: marks <= 0
        result: draws
      marked:
        let:
          place: Reshape(count_up(prod(shape), i64), shape)
        result: select((place % (gap + 1) == 0) & (place < marks * (gap + 1)), mark, draws)

  random_whole:
    summary: Draws whole numbers from `low` up to `high`, as i32.
    params: [shape, low, high, seed]
    rules:
      too_wide:
        when: low < INT_MIN or high - 1 > INT_MAX or high - low > INT_MAX
        refuse: its range does not fit in the 32 bits that OpenVINO's CPU plugin has
      # OpenVINO takes 32 bits modulo the range, which visibly favours the low part of a wide one.
      # So a block is drawn and then a place in it, and the plain draw serves only past the end.
      wide:
        when: high - low > 2 ** 20
        let:
          block: (high - low) // 2 ** 15 + 1
          which, place, plain: >-
            [random_integers(shape, count, abs(seed) + i if seed else 0)
            for i, count in enumerate([2 ** 15, block, high - low])]
          drawn: which * block + place
        result: shifted(select(drawn < high - low, drawn, plain), low)
      general:
        result: shifted(random_integers(shape, high - low, seed), low)

  normal_quantile:
    summary: Turns even draws from between 0 and 1 into standard normal ones.
    params: [fractions]
    rules:
      general:
        result: inverse_erf(fractions * 2 - 1) * 2 ** 0.5

  reduction_plan:
    summary: >-
      Restates a reduction as one over known axes, in order and not negative. Gives the tensor to
      reduce, those axes, whether to keep them, and the shape to give the result or None.
    params: [x, axis, keepdim, recorded]
    let:
      to_scalar: not keepdim and len(axis) in [0, x.rank]
      named: '[item + x.rank * (item < 0) for item in axis]'
    rules:
      scalar:
        when: x.rank == 0
        result: '[x[None], [0], False, None]'
      one_element:                      # releases before 2.5 had no 0-D results
        when: to_scalar and recorded == 1
        result: '[x, range(x.rank), False, [1]]'
      every_axis:
        when: len(axis) in [0, x.rank]
        result: '[x, range(x.rank), keepdim, None]'
      known_axes:
        when: known(axis)
        result: '[x, [item for item in range(x.rank) if item in named], keepdim, None]'
      # Each dimension becomes a pair, (n, 1) if it stays and (1, n) if not, so the axes to reduce
      # are always the odd ones.
      fed_axes:
        let:
          stays: >-
            [prod([select((item == at) | (item == at - x.rank), 0, 1) for item in axis])
            for at in range(x.rank)]
          pairs: >-
            sum([[select(kept == 1, size, 1), select(kept == 1, 1, size)]
            for kept, size in zip(stays, x.shape)], [])
          remaining: >-
            [sum([select(sum(stays[:at]) == place, stays[at] * x.shape[at], 0)
            for at in range(x.rank)]) for place in range(x.rank - len(axis))]
        result: >-
          [laid_out(x, pairs), range(1, 2 * x.rank, 2), False, None if keepdim else remaining]

  sum_over:
    summary: Sums over known axes, in the tensor's own dtype.
    params: [x, axes, keep]
    targets: [ReduceLogicalOr-1, Squeeze-1]
    rules:
      real:
        when: x.dtype in FLOATS
        result: reduced('sum', x, axes, keep)
      boolean:
        when: x.dtype == bool
        result: ReduceLogicalOr(x, axes, keep_dims=keep)
      integer:
        let:
          total: 'fold(lambda part, axis: exact_total(part, axis), axes[::-1], widened(x))'
        result: narrowed(total if keep else Squeeze(total, axes), x.dtype)

  exact_total:
    summary: >-
      Sums integers over one axis, which it keeps. The plugin's ReduceSum rounds above 2^24, and
      its CumSum does not. A zero is appended so that an empty axis has a total too.
    params: [x, axis]
    targets: [CumSum-3, Gather-8, Pad-12]
    let:
      ends: '[int(at == axis) for at in range(x.rank)]'
      padded: Pad(x, [0] * x.rank, ends, const(0, x.dtype), pad_mode='constant')
    rules:
      general:
        result: Gather(CumSum(padded, axis, exclusive=False, reverse=True), [0], axis)

  variance_over:
    summary: The sum of squared deviations over known axes, divided by the count less a correction.
    params: [x, axes, keep, correction]
    let:
      deviation: x - mean_over(x, axes, True)
      freedom: max(float(reduced_count(x, axes)) - correction, 0.0)
    rules:
      general:
        result: sum_over(deviation * deviation, axes, keep) / freedom

  reduced:
    summary: The reduction of a kind.
    params: [kind, x, axes, keep]
    targets:
      [ReduceL1-4, ReduceL2-4, ReduceMax-1, ReduceMean-1, ReduceMin-1, ReduceProd-1, ReduceSum-1]
    rules:
      sum:
        when: kind == 'sum'
        result: ReduceSum(x, axes, keep_dims=keep)
      mean:
        when: kind == 'mean'
        result: ReduceMean(x, axes, keep_dims=keep)
      prod:
        when: kind == 'prod'
        result: ReduceProd(x, axes, keep_dims=keep)
      max:
        when: kind == 'max'
        result: ReduceMax(x, axes, keep_dims=keep)
      min:
        when: kind == 'min'
        result: ReduceMin(x, axes, keep_dims=keep)
      l1:
        when: kind == 'l1'
        result: ReduceL1(x, axes, keep_dims=keep)
      l2:
        result: ReduceL2(x, axes, keep_dims=keep)

  real_remainder:
    summary: >-
      C's fmod, which is exact and has the dividend's sign, by long division in steps of 12 bits.
      It is computed in f32.
    params: [a, b]
    targets: [LogicalNot-1, ReduceLogicalOr-1]
    let:
      dividend: abs(cast(a, f32))
      divisor: abs(cast(b, f32))
      high: leading_bits(divisor)
      low: divisor - high
      rest: >-
        loop(lambda step, left: long_division_step(left, divisor, high, low), 24,
        long_division_step(dividend, divisor, high, low),
        lambda left: ReduceLogicalOr((abs(left) >= divisor)[None], range(left.rank + 1)))
      size: select(dividend < divisor, dividend, select(rest < 0, rest + divisor, rest))
      overflows: >-
        (dividend >= divisor) & (dividend < INF) & (divisor > 0)
        & (dividend >= min(divisor, 1) * 1e34)
    rules:
      general:
        result: >-
          require(LogicalNot(overflows), select(a < 0, -size, size),
          'a dividend or a quotient is 1e34 or more, where the long division would overflow')

  long_division_step:
    summary: >-
      Takes away the multiple of the divisor that is nearest to 12 bits. Each product has two
      factors of 12 bits, so nothing is rounded.
    params: [dividend, divisor, high, low]
    targets: [Round-5]
    let:
      digit: Round(leading_bits(dividend / divisor), mode='half_to_even')
    rules:
      general:
        result: dividend - digit * high - digit * low

  leading_bits:
    summary: Rounds f32 values to 12 significant bits, by Veltkamp's splitting.
    params: [x]
    let:
      raised: x * 4097
    rules:
      general:
        result: raised - (raised - x)

  sampling_steps:
    summary: >-
      The f32 distance between samples along each axis. Paddle copies an image whose size stays
      the same, whatever the scales.
    params: [sizes, counts, scales, align_corners]
    rules:
      corner_to_corner:
        when: align_corners
        result: >-
          [rounded_quotient(select(count > 1, size - 1, 0), max(count - 1, 1))
          for size, count in zip(sizes, counts)]
      by_size:
        when: scales is None
        result: '[rounded_quotient(size, count) for size, count in zip(sizes, counts)]'
      by_scale:
        let:
          change: sum([abs(size - count) for size, count in zip(sizes, counts)])
        result: >-
          [select(change == 0, const(1, f32), rounded_quotient(1, scale)) for scale in scales]

  interpolate_node:
    summary: OpenVINO's own resizing, by `factors` if there are any and otherwise to `counts`.
    params: [x, mode, coordinates, counts, factors]
    targets: [Interpolate-11]
    rules:
      general:
        result: >-
          Interpolate(x, const(factors, f32) if factors else counts, range(2, x.rank), mode=mode,
          shape_calculation_mode='scales' if factors else 'sizes',
          coordinate_transformation_mode=coordinates, nearest_mode='floor', cube_coeff=-0.75,
          pads_begin=[0] * x.rank, pads_end=[0] * x.rank)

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
        [neighbour * align(cast(weight, x.dtype), x.rank, axis)
        for neighbour, weight in zip(neighbours, weights)]
    rules:
      general:
        result: sum(terms[1:], terms[0])

  with_known_vector:
    summary: The operands of `x`, if an operation made it of a tensor and a value for each column.
    params: [x, operation]
    let:
      parts: made_by(x, operation)
    rules:
      general:
        result: >-
          parts and known(parts[1]) and known(parts[0].shape[-1:])
          and parts[1].shape == parts[0].shape[-1:] and parts[:2] or []

  scaled_norm:
    summary: The standardized values, the scale and the shift of a layer norm.
    params: [x]
    let:
      added: with_known_vector(x, 'Add')
      product: added and with_known_vector(added[0], 'Multiply')
    rules:
      general:
        result: product and made_by(product[0], 'MVN') and [*product, added[1]]

  product_of_norm:
    summary: Multiplies a `scaled_norm` by weights, which take over its scale and shift.
    params: [norm, weights]
    targets: [MatMul-1]
    let:
      values, scale, shift: norm
    rules:
      general:
        result: MatMul(values, scale[:, None] * weights) + MatMul(shift, weights)

  dense_layer:
    summary: The input, the weights and the bias of a dense layer without activation.
    params: [x]
    let:
      biased: with_known_vector(x, 'Add')
      product: biased and made_by(biased[0], 'MatMul')
    rules:
      general:
        result: >-
          product and are_small_weights(product[1])
          and not product[2]['transpose_a'] and not product[2]['transpose_b']
          and [*product[:2], biased[1]] or []

  is_cheaper_merged:
    summary: Whether one product by two matrices' product takes fewer steps than one by each.
    params: [first, second]
    rules:
      general:
        result: first.shape[0] * second.shape[1] < first.size + second.size

  product_of_dense_layer:
    summary: Multiplies a `dense_layer` by more weights, in one product.
    params: [layer, weights]
    targets: [MatMul-1]
    let:
      values, first, bias: layer
    rules:
      general:
        result: MatMul(values, MatMul(first, weights)) + MatMul(bias, weights)

  projected_heads:
    summary: A `dense_layer`, and the Reshape and the Transpose that split it into heads.
    params: [x]
    let:
      moved: made_by(x, 'Transpose')
      split: moved and made_by(moved[0], 'Reshape')
      layer: split and dense_layer(split[0])
    rules:
      general:
        result: layer and [layer, split, moved]

  scaled_heads:
    summary: Multiplies `projected_heads` by a number, which the weights and the bias take over.
    params: [heads, factor]
    targets: [MatMul-1, Reshape-1, Transpose-1]
    let:
      layer, split, moved: heads
      values, weights, bias: layer
      projected: MatMul(values, weights * factor) + bias * factor
    rules:
      general:
        result: >-
          Transpose(Reshape(projected, split[1], special_zero=split[2]['special_zero']), moved[1])

  moved_softmax:
    summary: >-
      The operands of a Transpose that makes the last axis but one the channels of a softmax, as
      detectors do with the bins of a box's sides.
    params: [x]
    let:
      values, attributes: made_by(x, 'Softmax')
      moved: >-
        attributes == {'axis': 1} and made_by(values, 'Transpose')
    rules:
      general:
        result: moved and numbers(moved[1])[1] == x.rank - 2 and moved[:2] or []

  weighted_softmax:
    summary: Convolves a `moved_softmax` by 1x1 filters, as a product before the Transpose.
    params: [bins, filter]
    targets: [MatMul-1, Reshape-1, Softmax-8, Transpose-1]
    let:
      values, order: bins
    rules:
      general:
        result: >-
          Transpose(MatMul(Reshape(filter, filter.shape[:2]), Softmax(values, axis=-2)), order)

  scan:
    summary: >-
      Merges each element with all before it, or with `reverse` after it. Each step doubles the
      stretch that an element covers, so n elements take log2(n) steps.
    params: [state, kind, axis, reverse]
    targets: [ReduceSum-1]
    let:
      length: state[0].shape[axis]
      distances: '[2 ** step for step in range(31)]'
    rules:
      unrolled:
        when: known(length)
        result: >-
          fold(lambda partial, distance: scan_step(partial, kind, axis, reverse, distance),
          [distance for distance in distances if distance < length], state)
      looped:
        let:
          table: const(distances, i64)
          steps: int(ReduceSum(cast(table < length, i64), [0]))
        result: >-
          loop(lambda step, partial: scan_step(partial, kind, axis, reverse, int(table[step])),
          steps, state)

  scan_step:
    summary: Merges each element with the one at some distance before it, where there is one.
    params: [state, kind, axis, reverse, distance]
    let:
      earlier, exists: scan_neighbours(state, axis, reverse, distance)
    rules:
      general:
        result: >-
          [select(exists, merged, own)
          for merged, own in zip(scan_merge(earlier, state, kind), state)]

  exclusive_scan:
    summary: Like `scan`, but without each element itself. The first gets the `initial` state.
    params: [state, kind, axis, reverse, initial]
    let:
      earlier, exists: scan_neighbours(scan(state, kind, axis, reverse), axis, reverse, 1)
    rules:
      general:
        result: '[select(exists, part, first) for part, first in zip(earlier, initial)]'

  scan_merge:
    summary: Joins the states of two neighbouring stretches.
    params: [earlier, later, kind]
    targets: [Exp-1, Log-1]
    let:
      a: earlier[0]
      b: later[0]
    rules:
      product:
        when: kind == 'product' and len(later) == 1
        result: '[a * b]'
      complex_product:
        when: kind == 'product'
        let:
          product: complex_times(complex(a, earlier[1]), complex(b, later[1]))
        result: '[product.real, product.imag]'
      log_sum_exp:
        when: kind == 'log_sum_exp'
        let:
          gap: select(max(a, b) == -INF, 0, abs(a - b))    # Paddle makes NaN of two +inf
        result: '[select(gap != gap, gap, max(a, b) + Log(1 + Exp(-gap)))]'
      extreme:                          # values and their positions; ties and NaN go to the later
        let:
          is_no_worse: b >= a if kind == 'largest' else b <= a
          wins: is_no_worse | (b != b) if b.dtype in FLOATS else is_no_worse
        result: '[select(wins, new, old) for new, old in zip(later, earlier)]'

  running_extreme:
    summary: The `largest` or `smallest` value so far along an axis, and where it last stood.
    params: [x, kind, axis, dtype]
    let:
      positions: spread(laid_along(count_up(x.shape[axis], i64), axis, x.rank), x.shape)
    rules:
      scalar:
        when: x.rank == 0
        result: '[x, const(0, dtype)]'
      general:
        result: scan([x, cast(positions, dtype)], kind, axis, False)

  outranks:
    summary: Whether one key comes strictly before another.
    params: [a, b, largest]
    rules:
      general:
        result: b < a if largest else a < b

  keys_at:
    summary: The keys that now stand at some places.
    params: [key, order, spots, axis]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(key, GatherElements(order, spots, axis=axis), axis=axis)

  with_pair_swapped:
    summary: Exchanges the elements at two places of each row.
    params: [order, a, b, at, axis]
    targets: [GatherElements-6]
    rules:
      general:
        result: GatherElements(order, select(at == a, b, select(at == b, a, at)), axis=axis)

  median_of_three:
    summary: Which of the second, the middle and the last place of a stretch holds their median.
    params: [key, order, first, last, axis, largest]
    targets: [BitwiseRightShift-15]
    let:
      spots: '[min(first + 1, last - 1), BitwiseRightShift(first + last, 1), last - 1]'
      a, b, c: '[keys_at(key, order, spot, axis) for spot in spots]'
      a_before_c: outranks(a, c, largest)
      b_before_c: outranks(b, c, largest)
    rules:
      general:
        result: >-
          select(outranks(a, b, largest),
          select(b_before_c, spots[1], select(a_before_c, spots[2], spots[0])),
          select(a_before_c, spots[0], select(b_before_c, spots[2], spots[1])))

  places_by_turn:
    summary: Looks up the places that have the wanted turns. Turns count from 1, and 0 is none.
    params: [turns, wanted, at, axis]
    targets: [GatherElements-6, ScatterElementsUpdate-12]
    let:
      table: >-
        ScatterElementsUpdate(turns, turns, spread(at, turns.shape), axis,
        reduction='none', use_init_val=True)
    rules:
      general:
        result: GatherElements(table, wanted, axis=axis)

  hoare_partition:
    summary: >-
      Splits each stretch of more than three around a pivot, and keeps open the part with the k-th
      place. One scan stops at whatever is not before the pivot, another from the right at whatever
      is not after it, and their stops change places turn by turn until the scans cross.
    params: [key, state, k, at, axis, largest]
    targets: [CumSum-3, GatherElements-6]
    let:
      previous, first, last: state
      long: last - first > 3
      median: select(long, median_of_three(key, previous, first, last, axis, largest), first)
      order: with_pair_swapped(previous, first, median, at, axis)
      keys: GatherElements(key, order, axis=axis)
      pivot: GatherElements(keys, first, axis=axis)
      inside: cast(long & (first < at) & (at < last), i32)
      left_stop: select(outranks(keys, pivot, largest), 0, inside)
      right_stop: select(outranks(pivot, keys, largest), 0, inside)
      lefts: CumSum(left_stop, axis, exclusive=False, reverse=False)
      rights: CumSum(right_stop, axis, exclusive=False, reverse=True)
      left_turn: lefts * left_stop
      right_turn: rights * right_stop
      goes_right: (left_stop > 0) & (lefts <= rights - right_stop)
      goes_left: (right_stop > 0) & (rights <= lefts - left_stop)
      source: >-
        select(goes_right, places_by_turn(right_turn, left_turn, at, axis),
        select(goes_left, places_by_turn(left_turn, right_turn, at, axis), at))
      # The left scan ends at the first stop that stays, or that has been brought over.
      cut: >-
        first_extreme(select(goes_left, 1, select(goes_right, 0, left_stop)), axis, 'max', i32)
    rules:
      general:
        result: >-
          [GatherElements(order, source, axis=axis), select(long & (cut < k), cut, first),
          select(long & (cut >= k), cut, last)]

  with_neighbours_sorted:
    summary: Puts the element at a place and the next in order, if both lie before `last`.
    params: [key, order, spot, last, at, axis, largest]
    let:
      a, b: '[min(place, last - 1) for place in [spot, spot + 1]]'
      reversed: outranks(keys_at(key, order, b, axis), keys_at(key, order, a, axis), largest)
    rules:
      general:
        result: with_pair_swapped(order, a, select(reversed, b, a), at, axis)

  nth_element_order:
    summary: The positions, in the order in which std::nth_element leaves them for the k-th place.
    params: [key, k, axis, largest]
    targets: [ReduceLogicalOr-1]
    let:
      length: key.shape[axis]
      at: laid_along(count_up(length, i32), axis, key.rank)
      one_per_row: reduced_sizes(key, [axis], True)
      order, first, last: >-
        loop(lambda _, state: hoare_partition(key, state, k, at, axis, largest), length,
        [spread(at, key.shape), filled(0, one_per_row, i32), filled(length, one_per_row, i32)],
        lambda state: ReduceLogicalOr(state[2] - state[1] > 3, range(key.rank), keep_dims=False))
    rules:
      general:
        result: >-
          fold(lambda state, step: with_neighbours_sorted(key, state, first + step, last, at, axis,
          largest), [0, 1, 0], order)

  quickselected:
    summary: The positions that std::nth_element moves to the first k places, sorted by their keys.
    params: [key, k, axis, largest]
    targets: [GatherElements-6, Slice-8]
    let:
      chosen: Slice(nth_element_order(key, k, axis, largest), [0], [k], [1], [axis])
      ranking: leading_positions(GatherElements(key, chosen, axis=axis), k, axis, largest)
    rules:
      general:
        result: cast(GatherElements(chosen, ranking, axis=axis), i64)

  with_ties_selected:
    summary: >-
      Replaces the positions of the k leading values by Paddle's choice, but only when a value
      that was left out equals the k-th. Paddle selects so where k is at least 1/64 of the axis.
    params: [x, positions, k, axis, largest]
    targets: [GatherElements-6, ReduceLogicalOr-1, Slice-8]
    let:
      length: x.shape[axis]
      applies: (k * 64 >= length) & (k < length) & (k > 0)
    rules:
      never:
        when: is_exactly(k, 1) or is_exactly(k, 0) or known(applies) and not applies
        result: positions
      when_tied:
        let:
          key: order_key(x)
          kth: GatherElements(key, Slice(positions, [-1], [INT_MAX], [1], [axis]), axis=axis)
          beaten: sum_over(cast(outranks(kth, key, largest), i32), [axis], True)
          tied: ReduceLogicalOr(beaten < length - k, range(x.rank), keep_dims=False)
        result: >-
          branch(tied & (applies & (x.size > 0)), lambda: quickselected(key, k, axis, largest),
          lambda: positions)

  spaced_reals:
    summary: A vector of evenly spaced reals, whose ends and count may be fed.
    params: [first, last, count, dtype]
    rules:
      fixed:
        when: known([first, last, count])
        result: const(spaced_numbers(first, last, count), dtype)
      fed:
        let:
          step: (last - first) / max(count - 1, 1)
          i: cast(count_up(count, i64), dtype)
        result: select(i < max(count // 2, 1), i * step + first, (i - (count - 1)) * step + last)

  log_gamma_slope:
    summary: The digamma function, by its series six steps further out, and by reflection.
    params: [x]
    targets: [Log-1, Round-5, Tan-1]
    let:
      positive: select(x < 0, 1 - x, x)
      z: positive + 6
      series: Log(z) - 0.5 / z - polynomial(1 / (z * z), [-1 / 120, 1 / 12]) / (z * z)
      direct: 'fold(lambda total, k: total - 1 / shifted(positive, k), range(6), series)'
      fraction: x - Round(x, mode='half_to_even')
      reflected: select(fraction == 0, NAN, direct - PI / Tan(fraction * PI))
    rules:
      general:
        result: select(x < 0, reflected, direct)

  scaled_bessel:
    summary: >-
      The modified Bessel function of order 0 or 1 times exp(-|x|), by the polynomials 9.8.1 to
      9.8.4 of Abramowitz and Stegun.
    params: [x, order]
    targets: [Exp-1, Sign-1, Sqrt-1]
    let:
      size: abs(x)
      border: 3.75
      inner: (x / border) ** 2
      outer: border / size
    rules:
      even:
        when: order == 0
        let:
          near: >-
            polynomial(inner, [0.0045813, 0.0360768, 0.2659732, 1.2067492, 3.0899424, 3.5156229, 1])
          far: >-
            polynomial(outer, [0.00392377, -0.01647633, 0.02635537, -0.02057706, 0.00916281,
            -0.00157565, 0.00225319, 0.01328592, 0.39894228])
        result: select(size < border, near * Exp(-size), far / Sqrt(size))
      odd:
        let:
          near: >-
            polynomial(inner, [0.00032411, 0.00301532, 0.02658733, 0.15084934, 0.51498869,
            0.87890594, 0.5])
          far: >-
            polynomial(outer, [-0.00420059, 0.01787654, -0.02895312, 0.02282967, -0.01031555,
            0.00163801, -0.00362018, -0.03988024, 0.39894228])
        result: select(size < border, x * near * Exp(-size), Sign(x) * far / Sqrt(size))

  suppress:
    summary: >-
      Suppresses by MulticlassNms, unless `doubtful` says at run time that it could measure an
      overlap differently from Paddle.
    params: [boxes, scores, counts, doubtful, options]
    rules:
      # MulticlassNms cannot lower a threshold that was moved to make its comparison strict.
      adaptive:
        when: options['eta'] < 1 and options['max_overlap'] > 0.5
        result: suppress_by_loop(boxes, scores, counts, options)
      degenerate:
        when: options['max_overlap'] <= 0 or options['candidates'] == 0 or options['kept'] == 0
        result: suppress_by_loop(boxes, scores, counts, options)
      general:
        result: >-
          branch(doubtful,
          lambda: suppress_by_loop(boxes, scores, counts, options),
          lambda: suppress_natively(boxes, scores, counts, options))

  next_above:
    summary: A number that rounds to the next f32 above `value`, which turns >= into >.
    params: [value]
    rules:
      general:
        result: value + max(abs(value) * 1.25 * 2 ** -24, 1e-37)

  suppress_natively:
    summary: Suppresses by MulticlassNms.
    params: [boxes, scores, counts, options]
    targets: [MulticlassNms-9, Transpose-1]
    let:
      # It sorts scores within 1e-6 of each other as equal. A power of two parts them losslessly.
      gain: 2.0 ** 40
      operands: >-
        [boxes, scores * gain] if counts is None
        else [Transpose(boxes, [1, 0, 2]), Transpose(scores * gain, [1, 0]), counts]
      rows, index, found: >-
        MulticlassNms(*operands, sort_result_type='classid', sort_result_across_batch=False,
        output_type=i32, iou_threshold=next_above(options['max_overlap']),
        score_threshold=next_above(min(max(options['min_score'] * gain, -1e38), 1e38)),
        nms_top_k=options['candidates'], keep_top_k=options['kept'],
        background_class=options['background'], nms_eta=1.0, normalized=not options['pixel'])
    rules:
      general:
        result: '[rows * const([1, 1 / gain, 1, 1, 1, 1], f32), index, found]'

  suppress_by_loop:
    summary: Suppresses with Paddle's own measure of overlap, in all images and classes at once.
    params: [boxes, scores, counts, options]
    targets: [Concat-1, Gather-8, GatherND-8, NonZero-3, Pad-12, ReduceMax-1, ReduceSum-1,
              Reshape-1, TopK-11, Transpose-1]
    let:
      grid, first_box, stride: score_grid(scores, counts)
      eligible: >-
        (grid > options['min_score'])
        & (count_up(grid.shape[1], i32) != options['background'])[:, None]
      most: >-
        int(ReduceMax(ReduceSum(cast(eligible, i32), [2], keep_dims=False), [0, 1],
        keep_dims=False))
      depth: most if options['candidates'] < 0 else min(most, options['candidates'])
      best, order: >-
        TopK(select(eligible, grid, -INF), max(depth, 1), axis=2, mode='max', sort='value',
        index_element_type=i32, stable=True)
      index: first_box + order * stride
      table: Pad(Reshape(boxes, [-1, 4]), [0, 0], [1, 0], pad_mode='constant')
      ranked: Gather(table, min(index, boxes.size // 4), 0)
      turns: count_up(max(depth, 1), i32)
      waiting: (best > options['min_score']) & (turns < depth)
      survivors: best_survivors(best, greedy_survivors(ranked, waiting, turns, options), options)
      chosen: Transpose(NonZero(survivors, output_type=i32), [1, 0])
      rows: >-
        Concat(cast(chosen[:, 1:2], f32), GatherND(best[..., None], chosen, batch_dims=0),
        GatherND(ranked, chosen, batch_dims=0), axis=1)
    rules:
      general:
        result: >-
          [rows, GatherND(index[..., None], chosen, batch_dims=0),
          ReduceSum(cast(survivors, i32), [1, 2], keep_dims=False)]

  score_grid:
    summary: >-
      The scores as [images, classes, boxes], filled up with minus infinity to at least one box;
      and among all boxes, the place of each class's first and the distance to its next.
    params: [scores, counts]
    targets: [Gather-8, Pad-12, ReduceMax-1, Transpose-1]
    rules:
      shared_boxes:
        when: counts is None
        result: >-
          [Pad(scores, [0, 0, 0], [0, 0, 1], -INF, pad_mode='constant'),
          (count_up(scores.shape[0], i32) * scores.shape[2])[:, None, None], 1]
      boxes_by_class:
        let:
          total, classes: scores.shape
          starts: rows_before(counts)[:, None]
          within: count_up(int(ReduceMax(counts, [0], keep_dims=False)) + 1, i32)
          rows: select(within < counts[:, None], starts + within, total)
          padded: Pad(scores, [0, 0], [1, 0], -INF, pad_mode='constant')
        result: >-
          [Transpose(Gather(padded, rows, 0), [0, 2, 1]),
          (starts * classes + count_up(classes, i32))[..., None], classes]

  greedy_survivors:
    summary: Which of the waiting boxes, ranked along axis 2, no better survivor overlaps too much.
    params: [ranked, waiting, turns, options]
    targets: [ReduceLogicalOr-1]
    let:
      nothing: cast(waiting, f32) * 0
      start: "[waiting, nothing > 0, nothing - 1e30, const(options['max_overlap'], f32)]"
      _, survivors, _, _: >-
        loop(lambda _, state: greedy_step(ranked, turns, state, options),
        options['kept'] if options['kept'] >= 0 else None, start,
        lambda state: ReduceLogicalOr(state[0], [0, 1, 2], keep_dims=False))
    rules:
      general:
        result: survivors

  greedy_step:
    summary: Keeps the first waiting box of each class, and drops those that then overlap too much.
    params: [ranked, turns, state, options]
    targets: [GatherND-8, ReduceMin-1]
    let:
      waiting, survivors, worst, limit: state
      first: ReduceMin(select(waiting, turns, turns.shape[0] - 1), [2], keep_dims=True)
      kept: GatherND(ranked, first, batch_dims=2)[:, :, None]
      overlap: box_overlap(ranked, kept, options['pixel'])
      worse: max(worst, select(overlap != overlap, 1e30, overlap))
      lowered: select(limit > 0.5, limit * min(options['eta'], 1), limit)
    rules:
      general:
        result: >-
          [waiting & (turns > first) & (worse <= lowered),
          survivors | (waiting & (turns == first)), worse, lowered]

  best_tags:
    summary: >-
      The Viterbi search over [batch, time, tags] scores. Gives each sequence's best score, and
      its tags, with zeros after its end. `opening` and `closing` score the first and last tag,
      and may be None.
    params: [emissions, transitions, opening, closing, lengths]
    targets: [Broadcast-3, GatherND-8, GatherTree-1, Range-4, ReduceMax-1, Transpose-1]
    let:
      batch, time, tags: emissions.shape
      grid: '[time, batch, tags]'
      first: emissions[:, 0] if opening is None else emissions[:, 0] + opening
      longest: int(ReduceMax(lengths, [0], keep_dims=False))
      reached, parents: >-
        loop(lambda i, state: viterbi_step(i + 1, state[0], state[1], emissions, transitions,
        lengths), max(longest, 1) - 1, [first, Broadcast(const(0, i32), grid, mode='numpy')])
      totals: reached if closing is None else reached + select(lengths[:, None] > 0, closing, 0)
      score, last: best_along(totals, 1)
      # The path that ends in each tag. No tag is -1, GatherTree's mark for an early end.
      paths: >-
        GatherTree(Broadcast(Range(0, tags, 1, output_type=i32), grid, mode='numpy'), parents,
        cast(lengths, i32), const(-1, i32))
      path: GatherND(Transpose(paths, [1, 2, 0]), last[:, None], batch_dims=1)
    rules:
      general:
        result: '[score, select(within_lengths(lengths, time), cast(path, i64), 0)]'

  viterbi_step:
    summary: Extends the best paths by one step, and notes which tag each came from.
    params: [step, reached, parents, emissions, transitions, lengths]
    targets: [ScatterUpdate-3]
    let:
      best, parent: best_along(reached[..., None] + transitions, 1)
    rules:
      general:
        result: >-
          [select(lengths[:, None] > step, best + emissions[:, step], reached),
          ScatterUpdate(parents, [step], parent[None], 0)]

  best_along:
    summary: The highest score along an axis, and the first position that has it.
    params: [scores, axis]
    targets: [Squeeze-1, TopK-11]
    let:
      found: >-
        TopK(scores, 1, axis=axis, mode='max', sort='value', index_element_type=i32, stable=True)
    rules:
      general:
        result: '[Squeeze(part, [axis]) for part in found]'
