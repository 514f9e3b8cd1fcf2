version: 2
# A rewrite across operators. Where pixels were repeated, several taps of a filter meet the same
# value, so their weights can be added up first. That about halves the time of a 3x3 convolution.
macros:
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
