version: 2
op: iou_similarity
summary: Intersection over union of each box of one list with each of another.

inputs:
  x: {dtypes: [f32, f64]}
  y: {dtypes: [f32, f64]}
attrs:
  box_normalized: {type: bool, default: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, y: Y, out: Out}

rules:
  general:
    let:
      pixel: 0 if box_normalized else 1
      first, second, shared: >-
        [sides[..., 0] * sides[..., 1] for sides in [box_sides(x[:, None], pixel),
        box_sides(y, pixel), max(shared_sides(x[:, None], y) + pixel, 0)]]
    out: shared / (first + second - shared + 1e-10)

tests:
  call: |
    first, second = (paddle.concat([b[:, :2], b[:, 2:] + 1], 1) for b in (x, y))
    legacy_op('iou_similarity', 'Out', X=first, Y=second, box_normalized=box_normalized)
  formats: [legacy]
  where: x[1] == 4
  draw: {x: [0, 3], y: [0, 3]}
  dynamic: {x: [0], y: [0]}
  vary:
    x: [[5, 4]]
    y: [[7, 4]]
  examples:
    no-area: {x: {values: [[1, 1, 0, 0]]}, y: {values: [[1, 1, 0, 0]]}, box_normalized: true}
