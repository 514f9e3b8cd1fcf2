version: 2
op: matrix_nms
summary: Rows of class, score and box, each score lowered by the box's overlap with better ones.
targets: [MatrixNms-8]
suppresses: [bboxes, scores]

inputs:
  bboxes: {dtypes: [f32, f64]}
  scores: {dtypes: [f32, f64]}
attrs:
  score_threshold: {type: float}
  nms_top_k: {type: int}
  keep_top_k: {type: int}
  post_threshold: {type: float, default: 0.0}
  use_gaussian: {type: bool, default: false}
  gaussian_sigma: {type: float, default: 2.0}
  background_label: {type: int, default: 0}
  normalized: {type: bool, default: true}
outputs:
  out: {dtype: scores.dtype}
  index: {dtype: i32}
  roisnum: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, bboxes: BBoxes, scores: Scores, out: Out, index: Index, roisnum: RoisNum}

rules:
  general:
    let:
      data: '[cast(bboxes, f32), cast(scores, f32)]'
      top, kept, skip: '[max(number, -1) for number in [nms_top_k, keep_top_k, background_label]]'
      low, post, unit: '[score_threshold, post_threshold, normalized]'
      decay, sigma: "['gaussian' if use_gaussian else 'linear', gaussian_sigma]"
      rows, sources, counts: >-
        MatrixNms(*data, sort_result_type='score', score_threshold=low, nms_top_k=top,
        keep_top_k=kept, background_class=skip, post_threshold=post, decay_function=decay,
        gaussian_sigma=sigma, normalized=unit)
      found: cast(counts, i32)
    out: with_lengths(cast(rows, scores.dtype), found)
    index: cast(sources, i32)
    roisnum: found

tests:
  call: |
    boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
    paddle.vision.ops.matrix_nms(boxes, scores, score_threshold, post_threshold, nms_top_k,
        keep_top_k, use_gaussian, gaussian_sigma, background_label, normalized, True, True)
  where: bboxes[2] == 4
  draw: {bboxes: [0, 2], scores: unit}
  dynamic: {bboxes: [0, 1]}
  vary:
    bboxes: [[2, 9, 4]]
    scores: [[2, 3, 9]]
    grow: [2.0, 0.5]
    score_threshold: [0.3, 0.0]
    post_threshold: [0.2, 0.0]
    nms_top_k: [-1, 4]
    keep_top_k: [-1, 6]
    gaussian_sigma: [2.0, 0.7]
    background_label: [-1, 0, 1]
  examples:
    nothing-found: {score_threshold: 2.0}
    none-kept: {keep_top_k: 0}
    no-boxes: {bboxes: [2, 0, 4], scores: [2, 3, 0], grow: 0.0}
    score-on-threshold:
      bboxes: [1, 3, 4]
      scores: {values: [[[0.5, 0.75, 0.25]]]}
      score_threshold: 0.5
      post_threshold: 0.0
