version: 2
# Fast convolution: cut the image into tiles that overlap, transform them and the filter so that the
# convolution becomes one product for each element of a tile, and transform back.
#
# A `form` is [window, products, reach]: a tile reads window x window pixels, and is transformed
# along its columns into as many values. Each `reach` of those then become `products` values.
macros:
  can_be_tiled:
    summary: Whether a fast convolution can stand for this one, in a model that is tuned.
    params: [x, filter, begins, ends, gaps]
    rules:
      general:
        result: >-
          x.dtype == f32 and is_constant(filter) and not is_constant(x)
          and filter.shape[2] == filter.shape[3] and gaps[0] == gaps[1] and min(begins + ends) >= 0

  convolved_sizes:
    summary: The height and width of a convolution's result, at a stride of 1.
    params: [sizes, taps, begins, ends, gap]
    rules:
      general:
        result: >-
          [size + (begin + end - (taps - 1) * gap) for size, begin, end in zip(sizes, begins, ends)]

  tile_count:
    summary: How many tiles cover an image. With dilation, gap x gap of them take turns in one block.
    params: [sizes, tile, gap]
    rules:
      general:
        result: prod([((max(n, 1) - 1) // (tile * gap) + 1) * gap for n in sizes])

  cost_in_tiles:
    summary: What a form costs, as a share of the direct convolution of an image of this shape.
    params: [form, given, shape, filter, begins, ends, gap]
    let:
      window, products, reach: form
      count, depth, taps, _: filter.shape
      tile: window - taps + 1
      sizes: '[max(n, 1) for n in convolved_sizes(shape[2:], taps, begins, ends, gap)]'
      pixels: shape[0] * prod(sizes)
      tiles: shape[0] * tile_count(sizes, tile, gap)
      area: window * window
      points: area // reach * products
      forth: cost(area * window + points * reach, 4 * area + 2 * points)
      back: cost(points * tile * reach // window + tile * tile * window, 2 * points + 3 * tile * window)
      # Changes of layout, and a pass for what the plugin would have fused into a convolution.
      around: cost(0, pixels * (3 * depth + 6 * count))
      # Weights come from main memory. They count once more, for the room and the time to make them.
      core: cost(tiles * points * depth * count, 3 * points * depth * count)
      nodes: 4000000 if known(given[2:]) else 10000000
      direct: cost(pixels * filter.size, pixels * (depth + count) + filter.size)
    rules:
      general:
        result: (tiles * (depth * forth + count * back) + around + core + nodes) / direct

  cheapest_form:
    summary: The form that costs least at the size that `x` is expected to have, if it clearly pays.
    params: [forms, x, filter, begins, ends, gap]
    let:
      shape: expected_shape(x)
      ranked: sorted([[cost_in_tiles(form, x.shape, shape, filter, begins, ends, gap), form] for form in forms])
    rules:
      general:
        result: ranked[0][1] if ranked[0][0] < 0.9 else None

  tile_tables:
    summary: >-
      Which pixel each element of each tile is, as [window * window, tiles + spare]; and where each
      pixel of the result lies among the tiles' values, as [batch, height, width]. Padding gets a
      number that is out of range, for which Gather gives zeros.
    params: [shape, window, taps, begins, ends, gap, spare]
    targets: [DepthToSpace-1, ExtractImagePatches-3, Pad-12, Reshape-1, Slice-8, Transpose-1]
    let:
      batch, _, height, width: shape
      tile: window - taps + 1
      block: tile * gap
      outside: const(2 ** 30, i32)
      pixels: Reshape(count_up(batch * height * width, i32), [batch, 1, height, width])
      margins: '[end + block - 1 for end in ends]'
      patches: >-
        ExtractImagePatches(Pad(pixels, [0, 0, *begins], [0, 0, *margins], outside, pad_mode='constant'),
        sizes=[window * gap] * 2, strides=[block] * 2, rates=[1, 1], auto_pad='valid')
      by_element: Transpose(patches, [1, 0, 2, 3])
      by_turn: >-
        by_element if gap == 1 else
        Transpose(Reshape(by_element, [window, gap, window, -1]), [0, 2, 1, 3])
      cut: Reshape(by_turn, [window * window, -1])
      grid: '[patches.shape[0], 1, *patches.shape[2:]]'
      blocks: prod(grid)
      table: Pad(cut, [0, 0], [0, spare], outside, pad_mode='constant') if spare else cut
      # For each pixel of a block: which of a tile's values it is, and of which of the block's tiles.
      pairs: '[[down, across] for down in range(block) for across in range(block)]'
      values: '[down // gap * tile + across // gap for down, across in pairs]'
      turns: '[down % gap * gap + across % gap for down, across in pairs]'
      starts: >-
        const([[[value * gap * gap + turn]] for value, turn in zip(values, turns)], i32) * blocks
        + const([[[value * spare]] for value in values], i32)
      whole: >-
        DepthToSpace(Reshape(count_up(blocks, i32), grid) + starts, mode='depth_first', block_size=block)
      sizes: convolved_sizes([height, width], taps, begins, ends, gap)
      places: Reshape(Slice(whole, [0, 0], sizes, [1, 1], [2, 3]), [batch, *sizes])
    rules:
      general:
        result: >-
          [table, require([size > 0 for size in sizes], places, 'its image is smaller than its filter')]

  transformed:
    summary: Each step is a number of equal parts, and the matrix that combines the rows of each.
    params: [tiles, steps]
    targets: [MatMul-1, Reshape-1]
    rules:
      general:
        result: >-
          fold(lambda rows, step: MatMul(step[1], Reshape(rows, [step[0], step[1].shape[1], -1])),
          steps, tiles)

  band_count:
    summary: >-
      In how many bands to take the tiles, so that each goes through all the steps within the cache.
      Each reads all the weights and adds nodes to compile. A Loop would keep copies of the images.
    params: [tiles, points, depth, count]
    let:
      is_large: tiles * points * (depth + count) >= 7000000 and tiles >= 400
    rules:
      general:
        result: 6 if is_large and points * depth * count <= 2 ** 21 else 1

  in_bands:
    summary: Splits a table of tiles. The bands have one odd number of them, as far as they last.
    params: [table, bands]
    targets: [Slice-8]
    let:
      width: table.shape[1] // (2 * bands) * 2 + 3
    rules:
      general:
        result: '[Slice(table, [i * width], [(i + 1) * width], [1], [1]) for i in range(bands)]'

  multiplied_tiles:
    summary: The results of the tiles in a table, as [values of a tile, tiles, channels].
    params: [pixels, table, forth, weights, back]
    targets: [Gather-8, MatMul-1, Reshape-1]
    let:
      groups, products, depth, _: weights.shape
      points: Reshape(transformed(Gather(pixels, table, 0), forth), [groups, products, -1, depth])
    rules:
      general:
        result: transformed(MatMul(points, weights), back)

  convolved_in_tiles:
    summary: >-
      A convolution in some form. `forth` and `back` are the steps that transform tiles, and
      `of_filter` is the matrix from all the taps of a filter to all the points of a tile.
    params: [x, filter, begins, ends, gap, form, forth, of_filter, back]
    targets: [Concat-1, Gather-8, MatMul-1, Reshape-1, Transpose-1]
    let:
      window, products, reach: form
      count, depth, taps, _: filter.shape
      groups: window * window // reach
      tile: window - taps + 1
      sizes: convolved_sizes(expected_shape(x)[2:], taps, begins, ends, gap)
      tiles: tile_count(sizes, tile, gap)
      bands: band_count(tiles, groups * products, depth, count)
      # Rows that lie a multiple of 4 kB apart compete for the same lines of the cache.
      spare: 1 if tiles >= 32 else 0
      key: '[x.shape[0], *x.shape[2:], window, taps, *begins, *ends, gap, spare]'
      table, places: >-
        once(key, lambda: tile_tables(x.shape, window, taps, begins, ends, gap, spare))
      pixels: Reshape(Transpose(x, [0, 2, 3, 1]), [-1, depth])
      # At a rank of 3, the plugin would keep a second copy of the weights.
      by_tap: Reshape(Transpose(filter, [2, 3, 1, 0]), [taps * taps, -1])
      weights: Reshape(MatMul(of_filter, by_tap), [groups, products, depth, count])
      tables: 'once([*key, bands], lambda: in_bands(table, bands)) if bands > 1 else [table]'
      parts: '[multiplied_tiles(pixels, band, forth, weights, back) for band in tables]'
      values: >-
        Concat(*[Reshape(part, [tile * tile, -1, count]) for part in parts], axis=1)
        if bands > 1 else parts[0]
    rules:
      general:
        result: Transpose(Gather(Reshape(values, [-1, count]), places, 0), [0, 3, 1, 2])
