version: 2
# A polygon is the x and y of each corner in turn, along the last axis.
macros:
  next_corners:
    summary: Each corner's coordinate is replaced by that of the corner `steps` further on.
    params: [values, steps]
    targets: [Gather-8]
    let:
      count: values.shape[-1]
    rules:
      general:
        result: Gather(values, [(i + steps) % count for i in range(count)], -1)

  signed_area:
    summary: The area of each polygon, which is negative if its corners run clockwise.
    params: [xs, ys]
    targets: [ReduceSum-1]
    let:
      strips: (next_corners(xs, 1) - xs) * (next_corners(ys, 1) + ys - 2 * ys[..., :1])
    rules:
      general:
        result: ReduceSum(strips, [-1], keep_dims=False) * -0.5

  sides_of_line:
    summary: How far left of each side lies the corner `steps` after its first, times its length.
    params: [xs, ys, steps]
    rules:
      general:
        result: >-
          (next_corners(xs, 1) - xs) * (next_corners(ys, steps) - ys)
          - (next_corners(ys, 1) - ys) * (next_corners(xs, steps) - xs)

  crosses:
    summary: Whether each side crosses the one `steps` further on.
    params: [xs, ys, steps]
    let:
      ahead: sides_of_line(xs, ys, steps) * sides_of_line(xs, ys, steps + 1) < 0
      behind: sides_of_line(xs, ys, -steps) * sides_of_line(xs, ys, 1 - steps) < 0
    rules:
      general:
        result: ahead & next_corners(behind, steps)

  uncrossed_polygons:
    summary: The same polygons, if none of those that are `used` has sides that cross.
    params: [polygons, used]
    targets: [LogicalNot-1]
    let:
      xs, ys: '[polygons[..., 0::2], polygons[..., 1::2]]'
      fine: >-
        [LogicalNot(crosses(xs, ys, steps) & used[..., None])
        for steps in range(2, xs.shape[-1] // 2 + 1)]
    rules:
      general:
        result: require(fine, polygons, 'the sides of a polygon cross')

  outline:
    summary: >-
      The x and y of a path that goes once around each part of a polygon, all in one direction. Four
      corners whose sides cross are two triangles, and their path passes the crossing twice.
    params: [xs, ys]
    targets: [Concat-1, Gather-8]
    rules:
      simple:
        when: xs.shape[-1] > 4
        result: '[xs, ys]'
      quadrilateral:
        let:
          crossing: crosses(xs, ys, 2)[..., :2]
          near, far: '[sides_of_line(xs, ys, steps)[..., 2:] for steps in [2, 3]]'
          share: select(crossing, near / (near - far), 0)
          points: >-
            [Concat(z, z[..., :2] + share * (z[..., 1:3] - z[..., :2]), axis=-1) for z in [xs, ys]]
        result: >-
          [select(crossing[..., :1], Gather(z, [4, 1, 2, 4, 0, 3], -1),
          select(crossing[..., 1:], Gather(z, [5, 2, 3, 5, 1, 0], -1),
          Gather(z, [0, 1, 2, 3, 3, 3], -1))) for z in points]

  sides_from_left:
    summary: >-
      For each side of an outline, along the last axis but one: its left and right x, its y at the
      left and at the right, and 1 if the inside lies below it or -1 if above.
    params: [xs, ys]
    targets: [Concat-1, Sign-1]
    let:
      next_xs, next_ys: '[next_corners(xs, 1), next_corners(ys, 1)]'
      columns: >-
        [min(xs, next_xs), max(xs, next_xs), select(xs < next_xs, ys, next_ys),
        select(xs < next_xs, next_ys, ys),
        Sign(xs - next_xs) * Sign(signed_area(xs, ys))[..., None]]
    rules:
      general:
        result: Concat(*[column[..., None] for column in columns], axis=-1)

  height_at:
    summary: The y of a side at `x`, measured from `base`.
    params: [side, x, base]
    let:
      left, right, start, end, _: side
    rules:
      general:
        result: start - base + (end - start) * ((x - left) / (right - left))

  shared_area:
    summary: >-
      The area that pairs of polygons share, from their `sides_from_left`. A polygon is a signed sum
      of the strips under its sides, so this is a signed sum of the areas between a side of each.
    params: [first, second]
    targets: [ReduceSum-1]
    let:
      own: '[first[..., i][:, :, None] for i in range(5)]'
      other: '[second[..., i][:, None] for i in range(5)]'
      left, right: '[max(own[0], other[0]), min(own[1], other[1])]'
      before, after: >-
        [height_at(own, x, own[2]) - height_at(other, x, own[2]) for x in [left, right]]
      gap: abs(before) + abs(after)
      mean_gap: gap / 2 + min(before * after, 0) / max(gap, 1e-30)
      between: select(left < right, (right - left) * mean_gap, 0)
      area: ReduceSum(between * own[4] * other[4], [1, 2], keep_dims=False) * -0.5
      rounding: ReduceSum(between, [1, 2], keep_dims=False) * 2e-7
    rules:
      general:
        result: select(area > rounding, area, 0)

  polygon_overlaps:
    summary: >-
      Intersection over union, of [images, classes, boxes] polygons with the one of their class at
      the place `first`, which `is_first` marks. It is 0 for those that are not `wanted`.
    params: [polygons, first, wanted, is_first]
    targets: [Concat-1, GatherND-8, NonZero-3, ReduceMax-1, ReduceMin-1, ScatterNDUpdate-4,
              Transpose-1]
    let:
      xs, ys: '[polygons[..., 0::2], polygons[..., 1::2]]'
      frames: >-
        Concat(*[ReduceMin(z, [3], keep_dims=True) for z in [xs, ys]],
        *[ReduceMax(z, [3], keep_dims=True) for z in [xs, ys]], axis=3)
      in_common: shared_sides(frames, GatherND(frames, first, batch_dims=2)[:, :, None])
      # Few are near enough to need measuring.
      near: wanted & (ReduceMin(in_common, [3], keep_dims=False) > 0) | is_first
      places: Transpose(NonZero(near, output_type=i32), [1, 0])
      partners: Concat(places[:, :2], GatherND(first, places[:, :2], batch_dims=0), axis=1)
      path: outline(xs, ys)
      sides, areas: '[sides_from_left(path[0], path[1]), abs(signed_area(xs, ys))]'
      own, other: '[GatherND(areas, at, batch_dims=0) for at in [places, partners]]'
      shared: >-
        shared_area(GatherND(sides, places, batch_dims=0), GatherND(sides, partners, batch_dims=0))
      overlaps: select(min(own, other, shared) > 0, true_quotient(shared, own + other - shared), 0)
    rules:
      general:
        result: ScatterNDUpdate(cast(near, f32), places, overlaps)
