version: 2
op: multiclass_nms3
summary: Rows of class, score and box for the boxes that survive suppression within their class.
targets: [Pad-12]
suppresses: [bboxes, scores]
limits:
  - An overlap of polygons that is within rounding of the threshold may fall on its other side.
  - A candidate of more than four corners whose sides cross raises an error.

inputs:
  bboxes: {dtypes: [f32, f64]}
  scores: {dtypes: [f32, f64]}
  rois_num: {dtypes: [i32, i64], optional: true}
attrs:
  score_threshold: {type: float}
  nms_top_k: {type: int}
  keep_top_k: {type: int}
  nms_threshold: {type: float, default: 0.3}
  normalized: {type: bool, default: true}
  nms_eta: {type: float, default: 1.0}
  background_label: {type: int, default: 0}
outputs:
  out: {dtype: scores.dtype}
  index: {dtype: i32}
  nms_rois_num: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, bboxes: BBoxes, scores: Scores, rois_num: RoisNum, out: Out, index: Index,
     nms_rois_num: NmsRoisNum}
  - {format: legacy, op: multiclass_nms2, bboxes: BBoxes, scores: Scores, rois_num: [], out: Out,
     index: Index, nms_rois_num: []}
  - {format: legacy, op: multiclass_nms, bboxes: BBoxes, scores: Scores, rois_num: [], out: Out,
     index: [], nms_rois_num: []}

macros:
  of_width:
    summary: The same boxes, with a known number of coordinates.
    params: [boxes, width]
    targets: [Reshape-1]
    let:
      checked: require(boxes.shape[2] == width, boxes, 'its boxes have another number of corners')
    rules:
      general:
        result: Reshape(checked, [0, 0, width], special_zero=True)

  in_paddle_order:
    summary: Where each class has its own boxes, its rows follow the input and not the scores.
    params: [results, scores]
    targets: [Gather-8]
    rules:
      by_score:
        when: scores.rank == 3
        result: results
      by_row:
        let:
          rows, index, found: results
          total, classes: scores.shape
          group: image_of_rows(found, rows.shape[0]) * classes + cast(rows[:, 0], i32)
          order: lowest_places(group * total + index[:, 0] // classes, rows.shape[0])
        result: '[Gather(rows, order, 0), Gather(index, order, 0), found]'

let:
  top, kept, skip: '[max(number, -1) for number in [nms_top_k, keep_top_k, background_label]]'
  options: >-
    {'pixel': 0 if normalized else 1, 'background': skip, 'min_score': score_threshold,
    'max_overlap': nms_threshold, 'eta': nms_eta, 'candidates': top, 'kept': kept}
  recorded: recorded_shapes(out)[0] if recorded_rank(out) == 2 else [None, None]
  width: bboxes.shape[2] if known(bboxes.shape[2]) else max((recorded[1] or 0) - 2, 4)
  sized: bboxes if known(bboxes.shape[2]) else of_width(bboxes, width)
  boxes, values: '[cast(sized, f32), cast(scores, f32)]'
  counts: None if scores.rank == 3 else rows_per_image(bboxes, rois_num)
  results: >-
    suppress(boxes, values, counts, has_thin_candidate(boxes, values, options), options)
    if width == 4 else suppress_by_loop(boxes, values, counts, options)
  rows, sources, found: in_paddle_order(results, scores)

rules:
  unsupported_polygons:
    when: width != 4 and (scores.rank == 2 or width not in [8, 16, 24, 32])
    refuse: Paddle defines polygons only with 4, 8, 12 or 16 corners, and shared by all classes
  # With no index to give, Paddle reports that it found nothing as [[-1]].
  without_index:
    when: recorded_rank(index) is None
    let:
      empty: int(rows.shape[0] == 0)
      padded: Pad(rows, [0, 0], [empty, 0], -1.0, pad_mode='constant')
      lengths: found + cast(count_up(found.shape[0], i32) < empty, i32)
    out: with_lengths(cast(padded[:, :width + 2 - (width + 1) * empty], scores.dtype), lengths)
    index: None
    nms_rois_num: lengths
  general:
    out: with_lengths(cast(rows, scores.dtype), found)
    index: sources
    nms_rois_num: found

tests:
  call:
    pir: |
      boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
      paddle._C_ops.multiclass_nms3(boxes, scores, rois_num, score_threshold, nms_top_k,
          keep_top_k, nms_threshold, normalized, nms_eta, background_label)
    legacy: |
      boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
      legacy_op('multiclass_nms3', dict(Out=scores.dtype, Index='int32', NmsRoisNum='int32'),
          BBoxes=boxes, Scores=scores, RoisNum=rois_num, score_threshold=score_threshold,
          nms_top_k=nms_top_k, keep_top_k=keep_top_k, nms_threshold=nms_threshold,
          normalized=normalized, nms_eta=nms_eta, background_label=background_label)
  dynamic: {bboxes: [0, 1]}
  where: >-
    bboxes[2] == 4 and (scores == bboxes[:2] and scores[0] == 12 if rois_num
    else scores[::2] == bboxes[:2])
  # Draws of halves tie in score, meet the thresholds exactly, and give boxes with no area.
  vary:
    bboxes:
      - {shape: [2, 12, 4], draw: [0, 2]}
      - {shape: [2, 12, 4], draw: halves}
      - {shape: [2, 12, 4], draw: repeating}
      - {shape: [12, 3, 4], draw: [0, 2]}
      - {shape: [12, 3, 4], draw: repeating}
    scores:
      - [2, 3, 12]
      - {shape: [2, 3, 12], draw: halves}
      - {shape: [12, 3], draw: halves}
    rois_num: [null, {values: [7, 0, 5], dtype: i32}]
    grow: [3.0, 1.0, 0.0]
    score_threshold: [0.5, 0.0, -1.5]
    nms_top_k: [-1, 5]
    keep_top_k: [-1, 7]
    nms_threshold: [0.5, 0.25, 0.7]
    nms_eta: [1.0, 0.8]
    background_label: [-1, 0, 2]
  examples:
    nothing-found: {score_threshold: 9.0}
    no-boxes: {bboxes: [2, 0, 4], scores: [2, 3, 0], grow: 0.0}
    no-rows:
      {bboxes: [0, 3, 4], scores: [0, 3], rois_num: {values: [0, 0], dtype: i32}, grow: 0.0}
    no-candidates: {nms_top_k: 0}
    none-kept: {keep_top_k: 0}
    no-overlap-allowed: {nms_threshold: 0.0, grow: 0.0, normalized: false}
    adaptive: {nms_threshold: 0.9, nms_eta: 0.7, normalized: true}
    close-scores:
      scores: {shape: [2, 3, 12], draw: [0.600000, 0.600002]}
      keep_top_k: 7
      nms_threshold: 0.7
    overlap-on-threshold:
      bboxes: {values: [[[0, 0, 41, 2], [0, 0, 41, 1], [0, 0, 41, 1.9]]]}
      scores: {values: [[[3, 2, 1]]]}
      grow: 0.0
      normalized: true
    overlap-on-threshold-beside-points:
      bboxes: {values: [[[0, 0, 10, 1], [0, 0, 9, 1], [20, 0, 20, 0], [20, 0, 20, 0]]]}
      scores: {values: [[[4, 3, 2, 1]]]}
      nms_threshold: 0.9
      grow: 0.0
      normalized: true
    gap-below-a-pixel:
      bboxes: {values: [[[0, 0, 0.8, 9], [0.85, 0, 1.65, 9]]]}
      scores: {values: [[[2, 1]]]}
      nms_threshold: 0.3
      grow: 0.0
      normalized: false
    inside-out:                         # the first of the last pair lies within the second
      vary:
        bboxes:
          - {values: [[[3, 3, 0, 0], [3, 3, 0, 0]]]}
          - {values: [[[0.2, 0.2, 0, 0], [0.2, 0.2, 0, 0]]]}
          - {values: [[[3, 3, 0, 0], [-0.2, -0.2, 3.2, 3.2]]]}
        normalized: [true, false]
      scores: {values: [[[2, 1]]]}
      grow: 0.0
    any-four-corners:                   # convex, concave, or with sides that cross
      vary:
        bboxes: [[2, 30, 8], {shape: [2, 30, 8], draw: [600, 640]}]
        nms_threshold: [0.13, 0.37, 0.0]
        keep_top_k: [-1, 7]
        nms_top_k: [-1, 9]
      scores: [2, 3, 30]
      grow: 0.0
      dynamic: {bboxes: [0, 1]}
    quadrilaterals-that-share-sides:    # equal, reversed, touching, half of it, a line, a point
      bboxes:
        values: [[[0, 0, 4, 0, 4, 2, 0, 2], [0, 0, 4, 0, 4, 2, 0, 2], [0, 2, 4, 2, 4, 0, 0, 0],
                  [4, 0, 6, 0, 6, 2, 4, 2], [0, 0, 2, 0, 2, 2, 0, 2], [0, 0, 1, 1, 2, 2, 1, 1],
                  [1, 1, 1, 1, 1, 1, 1, 1]]]
      scores: {values: [[[7, 6, 5, 4, 3, 2, 1]]]}
      vary: {nms_threshold: [0.5, 0.0, 0.9]}
      grow: 0.0
    no-polygon-found: {bboxes: [2, 12, 8], score_threshold: 9.0, grow: 0.0}
    no-polygons: {bboxes: [2, 0, 8], scores: [2, 3, 0], grow: 0.0}
    any-number-of-corners:
      bboxes: {shape: [2, 12, 4], draw: [0, 2]}
      dynamic: {bboxes: [0, 1, 2]}
      grow: 0.0
    stars:
      call:
        pir: |
          turns = np.arange(bboxes.shape[2]) * 2 * np.pi / bboxes.shape[2]
          rays = paddle.to_tensor(np.stack([np.cos(turns), np.sin(turns)], -1), 'float32')
          stars = (bboxes.unsqueeze(-1) * rays + bboxes[..., :2].unsqueeze(2) * 2).flatten(2)
          paddle._C_ops.multiclass_nms3(stars, scores, None, 0.0, -1, -1, 0.3, False, 1.0, -1)
        legacy: |
          turns = np.arange(bboxes.shape[2]) * 2 * np.pi / bboxes.shape[2]
          rays = paddle.assign(np.float32(np.stack([np.cos(turns), np.sin(turns)], -1)))
          stars = (bboxes.unsqueeze(-1) * rays + bboxes[..., :2].unsqueeze(2) * 2).flatten(2)
          legacy_op('multiclass_nms', 'Out', BBoxes=stars, Scores=scores, score_threshold=0.0,
              nms_top_k=-1, keep_top_k=-1, background_label=-1)
      vary: {bboxes: [{shape: [2, 12, 8], draw: [1, 3]}, {shape: [2, 12, 16], draw: [1, 3]}]}
      dtypes: [f32]
    tangled-polygons: {bboxes: [2, 12, 16], grow: 0.0, raises: sides of a polygon cross}
    polygons-by-class:
      release: '2.6'
      bboxes: [4, 2, 8]
      scores: [4, 2]
      attrs: {score_threshold: 0.5, nms_top_k: 5, keep_top_k: 5}
      dynamic: {bboxes: []}
      refused: shared by all classes
    first-version:
      call: |
        boxes = paddle.concat([bboxes[..., :2], bboxes[..., 2:] + 3], -1)
        [legacy_op('multiclass_nms', 'Out', BBoxes=boxes, Scores=scores, score_threshold=least,
            nms_top_k=5, keep_top_k=6) for least in (0.5, 9.0)]
      formats: [legacy]
    second-version:
      call: |
        boxes = legacy_op('lod_reset', 'Out', X=bboxes, target_lod=[0, 5, 12])
        [legacy_op('multiclass_nms2', dict(Out='float32', Index='int32'), BBoxes=boxes,
            Scores=scores, score_threshold=least, nms_top_k=5, keep_top_k=6)
            for least in (0.5, 9.0)]
      formats: [legacy]
      bboxes: [12, 3, 4]
      scores: [12, 3]
