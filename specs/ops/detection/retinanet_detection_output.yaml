version: 2
op: retinanet_detection_output
summary: Rows of class, score and box from RetinaNet's levels, decoded and suppressed, best first.
targets: [Concat-1, Gather-8]

inputs:
  bboxes: {type: tensors, dtypes: [f32, f64]}
  scores: {type: tensors, dtypes: [f32, f64]}
  anchors: {type: tensors, dtypes: [f32, f64]}
  im_info: {dtypes: [f32, f64]}
attrs:
  score_threshold: {type: float}
  nms_top_k: {type: int}
  nms_threshold: {type: float}
  nms_eta: {type: float}
  keep_top_k: {type: int}
outputs:
  out: {dtype: im_info.dtype}

names:
  - {format: legacy, bboxes: BBoxes, scores: Scores, anchors: Anchors, im_info: ImInfo, out: Out}

macros:
  level_candidates:
    summary: >-
      The boxes of one level's best pairs of anchor and class, and their scores as
      [images, classes, boxes], which are minus infinity for the other classes.
    params: [deltas, scores, anchors, min_score, limit]
    targets: [Gather-8, Reshape-1, TopK-11]
    let:
      classes: scores.shape[2]
      total: scores.shape[1] * classes
      best, order: >-
        TopK(Reshape(scores, [0, -1], special_zero=True), total if limit < 0 else min(limit, total),
        axis=1, mode='max', sort='value', index_element_type=i32, stable=True)
      anchor: order // classes
      moves: Gather(deltas, anchor, 1, batch_dims=1)
      boxes: decoded_boxes(Gather(anchors, anchor, 0), moves[..., :2], moves[..., 2:], 1)
      own_class: (order - anchor * classes)[:, None] == count_up(classes, i32)[:, None]
    rules:
      general:
        result: '[boxes, select(own_class & (best > min_score)[:, None], best[:, None], -INF)]'

rules:
  general:
    let:
      levels: >-
        [level_candidates(bboxes[i], scores[i], anchors[i],
        0 if i == len(scores) - 1 else score_threshold, nms_top_k) for i in range(len(scores))]
      unscaled: Concat(*[level[0] for level in levels], axis=1) / im_info[:, None, 2:]
      boxes: cast(clipped_boxes(unscaled, original_sizes(im_info)[:, None], 1), f32)
      values: cast(Concat(*[level[1] for level in levels], axis=2), f32)
      options: >-
        {'pixel': 1, 'background': -1, 'min_score': min(score_threshold, 0),
        'max_overlap': nms_threshold, 'eta': nms_eta, 'candidates': -1, 'kept': keep_top_k}
      rows, _, found: >-
        suppress(boxes, values, None, has_thin_candidate(boxes, values, options), options)
      total: rows.shape[0]
      by_score: lowest_places(-rows[:, 1], total)
      order: >-
        Gather(by_score, lowest_places(Gather(image_of_rows(found, total), by_score, 0), total), 0)
      # Classes count from 1.
      numbered: Gather(rows, order, 0) + const([1, 0, 0, 0, 0, 0], f32)
    out: with_lengths(cast(numbered, im_info.dtype), found)

tests:
  call: |
    priors = [a + paddle.to_tensor([0, 0, 9, 9], a.dtype) for a in anchors]
    legacy_op('retinanet_detection_output', 'Out', BBoxes=bboxes, Scores=scores, Anchors=priors,
        ImInfo=im_info, score_threshold=score_threshold, nms_top_k=nms_top_k,
        nms_threshold=nms_threshold, nms_eta=nms_eta, keep_top_k=keep_top_k)
  formats: [legacy]
  where: bboxes[0][::2] == [2, 4]
  draw: {bboxes: [-0.4, 0.4], anchors: [0, 6]}
  dynamic: {bboxes: [], scores: [], anchors: [], im_info: [0]}
  vary:
    bboxes: [[[2, 8, 4], [2, 3, 4]]]
    scores:
      - [[2, 8, 3], [2, 3, 3]]
      - [{shape: [2, 8, 3], draw: halves}, {shape: [2, 3, 3], draw: halves}]
    anchors: [[[8, 4], [3, 4]]]
    im_info: [{values: [[13, 16, 2], [14, 11, 0.75]]}]
    score_threshold: [1.0, -0.5]
    nms_top_k: [-1, 7]
    nms_threshold: [0.3, 0.7]
    nms_eta: [1.0, 0.8]
    keep_top_k: [6, 100]
