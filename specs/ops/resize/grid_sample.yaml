version: 2
op: grid_sample
summary: Samples an image or a volume at given points, whose coordinates run from -1 to 1.
targets: [GridSample-9]

inputs:
  x: {dtypes: [f16, f32, f64]}
  grid: {dtypes: [f16, f32, f64]}
attrs:
  mode: {type: str, default: bilinear, only: [bilinear, nearest]}
  padding_mode: {type: str, default: zeros, only: [zeros, border, reflection]}
  align_corners: {type: bool, default: true}
outputs:
  out: {dtype: x.dtype}

flags:
  ties_to_even: The nearest pixel is found by rounding halves to even, not away from zero.

names:
  - {format: pir, since: 3.2, sets: [ties_to_even]}
  - {format: pir, until: 3.2}
  - {format: legacy, op: grid_sampler, until: 3.2, x: X, grid: Grid, out: Output}
  - {format: legacy, op: grid_sampler, since: 3.2, sets: [ties_to_even], x: X, grid: Grid,
     out: Output}

macros:
  grid_coordinates:
    summary: Turns one coordinate of the points into pixels, and brings it inside if it is to be.
    params: [points, size, padding_mode, align_corners]
    let:
      span: size - 1 if align_corners else size
      margin: 0 if align_corners else 0.5
      from_edge: (points + 1) * (span * 0.5)
      period: max(2 * span, 1)
      phase: abs(from_edge) % period
    rules:
      zeros:
        when: padding_mode == 'zeros'
        result: from_edge - margin
      border:
        when: padding_mode == 'border'
        result: min(max(from_edge - margin, 0), size - 1)
      reflection:
        result: min(max(min(phase, period - phase) - margin, 0), size - 1)

  grid_neighbours:
    summary: >-
      The pixels that count along one axis, each as [index, weight]. The indices are those of the
      axis with a zero added at either end, which stands for everything outside.
    params: [at, size, mode, ties_to_even, tests_unrounded]
    targets: [Floor-1, Round-5]
    let:
      below: Floor(at)
      nearest: Round(at, mode='half_to_even' if ties_to_even else 'half_away_from_zero')
      chosen: select(min(at, size - 1 - at) >= 0, nearest, -1) if tests_unrounded else nearest
      choices: >-
        [[chosen, 1]] if mode == 'nearest' else [[below, below + 1 - at], [below + 1, at - below]]
    rules:
      general:
        result: '[[cast(min(max(pixel, -1), size) + 1, i32), weight] for pixel, weight in choices]'

  gather_points:
    summary: Sums the weighted corners around each point.
    params: [x, grid, mode, padding_mode, align_corners, ties_to_even]
    targets: [Gather-8, Pad-12, Reshape-1]
    let:
      sizes: x.shape[2:]
      # The grid lists the last axis first. Until 3.2, volumes tested a point before rounding it.
      neighbours: >-
        [grid_neighbours(grid_coordinates(grid[..., -1 - i], size, padding_mode, align_corners),
        size, mode, ties_to_even, x.rank == 5 and not ties_to_even) for i, size in enumerate(sizes)]
      corners: >-
        fold(lambda outer, i: [[a[0] * (sizes[i] + 2) + b[0], a[1] * b[1]]
        for a in outer for b in neighbours[i]], range(1, len(sizes)), neighbours[0])
      margins: '[0, 0] + [1] * len(sizes)'
      flat: >-
        Reshape(Pad(x, margins, margins, pad_mode='constant'),
        [0, 0, prod([size + 2 for size in sizes])], special_zero=True)
      pixels: to_layout(flat, 'NHWC')
      values: '[Gather(pixels, index, 1, batch_dims=1) for index, _ in corners]'
    rules:
      nearest:
        when: mode == 'nearest'
        result: from_layout(values[0], 'NHWC')
      blended:
        let:
          terms: '[value * corner[1][..., None] for value, corner in zip(values, corners)]'
        result: from_layout(sum(terms[1:], terms[0]), 'NHWC')

rules:
  # The plugin rounds to the nearest pixel before it reflects, which breaks ties the other way.
  native:
    when: x.rank == 4 and (mode == 'bilinear' or ties_to_even and padding_mode != 'reflection')
    out: GridSample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
  gathered:
    out: gather_points(x, grid, mode, padding_mode, align_corners, ties_to_even)

tests:
  call: F.grid_sample(x, grid, mode, padding_mode, align_corners)
  dtypes: [f32, f64]
  draw: {grid: [-2.5, 2.5]}
  dynamic: {grid: [0, 1, 2]}
  vary:
    x: [[2, 3, 4, 6], [2, 1, 5, 1]]
    grid: [[2, 5, 7, 2]]
  examples:
    empty-image: {x: [2, 3, 4, 0], mode: bilinear, raises: its image is empty}
    bilinear:
      vary: {padding_mode: [zeros, border, reflection], align_corners: [false, true]}
      mode: bilinear
    halfway:
      vary: {padding_mode: [zeros, border, reflection], align_corners: [false, true]}
      mode: nearest
      x: [2, 2, 4, 6]
      draw: {grid: halves}
    volume:
      vary: {padding_mode: [zeros, border, reflection], align_corners: [false, true]}
      x: [2, 2, 3, 4, 5]
      grid: [2, 3, 4, 5, 3]
      draw: {grid: [-1.5, 1.5]}
    volume-nearest:
      vary: {padding_mode: [zeros, reflection], align_corners: [false, true]}
      mode: nearest
      x: [2, 2, 3, 4, 5]
      grid: [2, 3, 4, 5, 3]
      draw: {grid: [-1.2, 1.2]}
    before-3-2:
      release: '3.1'
      op: pir grid_sample
      attrs: {mode: nearest}
      x: {values: [[[[5, 7]]]], dtype: f32}
      grid: {values: [[[[0, 0]]]], dtype: f32}
      expect: {out: [[[[7]]]]}
    legacy-since-3-2:
      release: '3.2'
      op: legacy grid_sampler
      attrs: {mode: nearest}
      x: {values: [[[[5, 7]]]], dtype: f32}
      grid: {values: [[[[0, 0]]]], dtype: f32}
      expect: {out: [[[[5]]]]}
