version: 2
op: yolo_box
summary: The boxes and class scores that a YOLOv3 head predicts, zero where it is not confident.
targets: [Concat-1, Exp-1, Gather-8, Reshape-1, Sigmoid-1, Transpose-1, VariadicSplit-1]

inputs:
  x: {dtypes: [f32, f64]}
  img_size: {dtypes: [i32]}
attrs:
  anchors: {type: ints, default: []}
  class_num: {type: int, default: 1}
  conf_thresh: {type: float, default: 0.01}
  downsample_ratio: {type: int, default: 32}
  clip_bbox: {type: bool, default: true}
  scale_x_y: {type: float, default: 1.0}
  iou_aware: {type: bool, default: false}
  iou_aware_factor: {type: float, default: 0.5}
outputs:
  boxes: {dtype: x.dtype}
  scores: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, img_size: ImgSize, boxes: Boxes, scores: Scores}

rules:
  general:
    let:
      height, width: x.shape[2:]
      count: len(anchors) // 2
      # One channel for each anchor comes first where the head predicts overlap too.
      fields: >-
        Reshape(x[:, count:] if iou_aware else x, [0, count, 5 + class_num, height * width],
        special_zero=True)
      shift, growth, presence, classes: >-
        VariadicSplit(Transpose(fields, [0, 1, 3, 2]), 3, [2, 2, 1, class_num])
      overlap: Reshape(x[:, :count], [0, count, height * width, 1], special_zero=True)
      confidence: >-
        Sigmoid(presence) ** (1 - iou_aware_factor) * Sigmoid(overlap) ** iou_aware_factor
        if iou_aware else Sigmoid(presence)
      doubtful: confidence < conf_thresh

      size: cast(Gather(img_size, [1, 0], 1), x.dtype)[:, None, None]
      cell_size: size / const([width, height], x.dtype)
      bias: 0.5 - 0.5 * scale_x_y
      cells: >-
        Reshape(cell_centres(x, [1, 1], [bias, bias], x.dtype)[..., :2], [-1, 2])
      centres: (cells + Sigmoid(shift) * scale_x_y) * cell_size
      priors: Reshape(const(anchors, x.dtype), [count, 1, 2])
      halves: Exp(growth) * (priors * (0.5 / downsample_ratio) * cell_size)
      near, far: '[centres - halves, centres + halves]'
      corners: >-
        Concat(select(near > 0, near, 0), select(far < size - 1, far, size - 1), axis=3)
        if clip_bbox else Concat(near, far, axis=3)
      total: count * height * width
    boxes: Reshape(select(doubtful, 0, corners), [0, total, 4], special_zero=True)
    scores: >-
      Reshape(select(doubtful, 0, confidence * Sigmoid(classes)), [0, total, class_num],
      special_zero=True)

tests:
  call: >-
    paddle.vision.ops.yolo_box(x, img_size, [10, 13, 40, 27], 3, conf_thresh, downsample_ratio,
    clip_bbox, None, scale_x_y, iou_aware, iou_aware_factor)
  where: x[1] == (18 if iou_aware else 16) and img_size[1] == 2
  draw: {img_size: [20, 90]}
  dynamic: {x: [0, 2, 3], img_size: [0]}
  vary:
    x: [[2, 16, 3, 4], [2, 18, 3, 2]]
    img_size: [[2, 2]]
    conf_thresh: [0.4, 0.01]
    downsample_ratio: [32, 8]
    scale_x_y: [1.0, 1.2]
    iou_aware_factor: [0.5, 0.3]
  examples:
    confidence-on-threshold:
      x: {shape: [2, 16, 3, 4], draw: repeating}
      conf_thresh: 0.5
      iou_aware: false
