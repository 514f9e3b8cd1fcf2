version: 2
op: nms
summary: The places of the boxes, given best first, that no earlier survivor overlaps too much.
suppresses: [x]

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  threshold: {type: float, default: 1.0}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, x: Boxes, threshold: iou_threshold, out: KeepBoxesIdxs}

rules:
  negative:
    when: threshold < 0
    refuse: its threshold is negative
  # Unlike Paddle's other suppressions, this one measures overlap just as MulticlassNms does.
  general:
    let:
      options: >-
        {'pixel': 0, 'background': -1, 'min_score': 0, 'max_overlap': threshold,
        'candidates': -1, 'kept': -1}
      falling: cast(x.shape[0] - count_up(x.shape[0], i32), f32)
      boxes: cast(x, f32)
      _, index, _: suppress_natively(boxes[None], falling[None, None], None, options)
    out: cast(index[:, 0], i64)

tests:
  call: |
    boxes = x + paddle.to_tensor([0, 0, grow, grow], x.dtype) if grow else x
    paddle.vision.ops.nms(boxes, threshold)
  dynamic: {x: [0]}
  vary:
    x: [{shape: [20, 4], draw: [0, 2]}, {shape: [20, 4], draw: repeating}, [1, 4]]
    grow: [2.0, 0.0]
    threshold: [0.5, 0.25, 0.0, 1.0]
  examples:
    no-boxes: {x: [0, 4], grow: 0.0, formats: [pir]}    # Paddle 2.6 fails on it
    overlap-on-threshold:
      x: {values: [[0, 0, 10, 1], [0, 0, 9, 1], [0, 0, 9.5, 1]]}
      grow: 0.0
      threshold: 0.9
    negative: {threshold: -0.5, refused: negative}
