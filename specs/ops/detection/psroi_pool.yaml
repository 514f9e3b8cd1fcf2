version: 2
op: psroi_pool
summary: Divides each box into a fixed grid, and averages each bin over channels of its own.
targets: [Broadcast-3, Gather-8, Reshape-1, Round-5, ScatterUpdate-3]

inputs:
  x: {dtypes: [f32, f64]}
  boxes: {dtypes: [f32, f64]}
  boxes_num: {dtypes: [i32], optional: true}
attrs:
  pooled_height: {type: int, default: 1}
  pooled_width: {type: int, default: 1}
  output_channels: {type: int, default: 1}
  spatial_scale: {type: float, default: 1.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, boxes: ROIs, boxes_num: RoisNum, out: Out}

limits:
  - >-
    The CPU plugin computes f64 as f32, so in an f64 model a bin whose edge falls on a whole pixel
    may gain or lose that pixel.

macros:
  unfused:
    summary: >-
      The same values. The CPU plugin would otherwise merge the arithmetic on both sides and
      round it differently, which moves the edges of bins.
    params: [x]
    rules:
      general:
        result: max(x, -1e30)

  bin_masks:
    summary: Which of `extent` pixels lie in each bin of each box, as [boxes, bins, extent].
    params: [near, far, bins, extent, scale]
    targets: [Ceiling-1, Floor-1]
    let:
      start: unfused(near * scale)
      length: max(unfused(unfused(far + 1) * scale) - start, 0.1)
      step: unfused(true_quotient(length, bins))
      edges: (unfused(step * const(range(bins + 1), near.dtype)) + start)[..., None]
      pixels: cast(count_up(extent, i32), near.dtype)
    rules:
      general:
        result: (pixels >= Floor(edges[:, :-1])) & (pixels < Ceiling(edges[:, 1:]))

  bin_means:
    summary: The mean of each bin of one box, from [channels, rows, columns, height, width].
    params: [planes, rows, columns]
    targets: [ReduceSum-1]
    let:
      inside: rows[:, None, :, None] & columns[None, :, None, :]
      area: ReduceSum(cast(inside, planes.dtype), [2, 3], keep_dims=False)
    rules:
      general:
        result: ReduceSum(select(inside, planes, 0), [3, 4], keep_dims=False) / max(area, 1)

rules:
  # PSROIPooling takes only square grids and fixed shapes.
  general:
    let:
      counts: rows_per_image(boxes, boxes_num)
      total: boxes.shape[0]
      images: image_of_rows(counts, total)
      whole: Round(boxes, mode='half_away_from_zero')
      rows: bin_masks(whole[:, 1:2], whole[:, 3:], pooled_height, x.shape[2], spatial_scale)
      columns: bin_masks(whole[:, :1], whole[:, 2:3], pooled_width, x.shape[3], spatial_scale)
      grid: '[output_channels, pooled_height, pooled_width]'
      planes: Reshape(x, [-1, *grid, *x.shape[2:]])
      pooled: >-
        loop(lambda i, done: ScatterUpdate(done, [i],
        bin_means(Gather(planes, images[i], 0), rows[i], columns[i])[None], 0),
        total, Broadcast(const(0, x.dtype), [total, *grid]))
    out: with_lengths(pooled, counts)

tests:
  call:
    pir: paddle.vision.ops.psroi_pool(x, boxes * stretch, boxes_num, size, spatial_scale)
    legacy: >-    # the Python API of 2.6 drops the counts
      legacy_op('psroi_pool', 'Out', X=x, ROIs=boxes * stretch, RoisNum=boxes_num,
      output_channels=2, pooled_height=size[0], pooled_width=size[1], spatial_scale=spatial_scale)
  dtypes: [f32]
  where: x[:2] == [3, 2 * size[0] * size[1]] and boxes == [9, 4]
  dynamic: {x: [0, 2, 3], boxes: [0]}
  vary:
    x: [[3, 12, 6, 8], [3, 98, 11, 9]]
    boxes: [{shape: [9, 4], draw: [-1, 4]}, {shape: [9, 4], draw: halves}]
    stretch: [5.0, 1.0]
    boxes_num: [{values: [4, 2, 3], dtype: i32}, {values: [0, 9, 0], dtype: i32}]
    size: [[2, 3], [7, 7]]
    spatial_scale: [1.0, 0.5, 0.3]
  examples:
    doubles: {dtypes: [f64], x: [3, 16, 6, 8], size: [2, 4]}
    no-boxes: {boxes: [0, 4], boxes_num: {values: [0, 0, 0], dtype: i32}}
