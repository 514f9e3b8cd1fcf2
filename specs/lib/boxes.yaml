version: 2
# A box is (left, top, right, bottom) along the last axis. `pixel` is 1 where the far edges are
# pixels that belong to the box, so that its width is right - left + 1, and 0 where they are not.
macros:
  box_sides:
    summary: The width and height of each box.
    params: [boxes, pixel]
    rules:
      general:
        result: boxes[..., 2:] - boxes[..., :2] + pixel

  box_area:
    summary: The area of each box, which is 0 where its edges are the wrong way round.
    params: [boxes, pixel]
    targets: [ReduceMin-1]
    let:
      sides: box_sides(boxes, pixel)
      proper: ReduceMin(box_sides(boxes, 0), [-1], keep_dims=False) >= 0
    rules:
      general:
        result: select(proper, sides[..., 0] * sides[..., 1], 0)

  shared_sides:
    summary: The width and height that two boxes have in common, negative where they lie apart.
    params: [first, second]
    rules:
      general:
        result: min(first[..., 2:], second[..., 2:]) - max(first[..., :2], second[..., :2])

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
        result: Concat(centres - halves, centres + halves - pixel, axis=-1)

  clipped_boxes:
    summary: Keeps boxes inside images whose heights and widths lie along the last axis of `sizes`.
    params: [boxes, sizes, pixel]
    targets: [Gather-8]
    rules:
      general:
        result: max(min(boxes, Gather(sizes, [1, 0, 1, 0], -1) - pixel), 0)

  original_sizes:
    summary: The height and width before resizing, from rows of height, width and scale.
    params: [im_info]
    targets: [Round-5]
    rules:
      general:
        result: Round(true_quotient(im_info[:, :2], im_info[:, 2:]), mode='half_away_from_zero')

  cell_centres:
    summary: The (x, y, x, y) of each cell of a feature map, as a tensor of [height, width, 1, 4].
    params: [features, steps, starts, dtype]
    let:
      columns: cast(count_up(features.shape[3], i32), dtype) * steps[0] + starts[0]
      rows: cast(count_up(features.shape[2], i32), dtype) * steps[1] + starts[1]
    rules:
      general:
        result: >-
          columns[None, :, None, None] * const([1, 0, 1, 0], dtype)
          + rows[:, None, None, None] * const([0, 1, 0, 1], dtype)

  prior_steps:
    summary: The distance between cells along x and y. Unless both are given, they span the image.
    params: [features, image, step_w, step_h]
    rules:
      given:
        when: step_w != 0 and step_h != 0
        result: '[step_w, step_h]'
      spanning:
        result: '[image.shape[axis] / features.shape[axis] for axis in [3, 2]]'
