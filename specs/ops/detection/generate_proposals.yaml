version: 2
op: generate_proposals
summary: The regions that a proposal network scores best, decoded, clipped and suppressed.
targets: [Concat-1, Gather-8, LogicalNot-1, Pad-12, ReduceLogicalAnd-1, ReduceLogicalOr-1,
          Reshape-1, TopK-11, Transpose-1]

inputs:
  scores: {dtypes: [f32, f64]}
  bbox_deltas: {dtypes: [f32, f64]}
  im_shape: {dtypes: [f32, f64]}
  anchors: {dtypes: [f32, f64]}
  variances: {dtypes: [f32, f64]}
attrs:
  pre_nms_top_n: {type: int}
  post_nms_top_n: {type: int}
  nms_thresh: {type: float}
  min_size: {type: float}
  eta: {type: float}
  pixel_offset: {type: bool, default: true}
flags:
  resized: The images come with a scale, and `min_size` is measured before resizing.
outputs:
  rpn_rois: {dtype: scores.dtype}
  rpn_roi_probs: {dtype: scores.dtype}
  rpn_rois_num: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, op: generate_proposals_v2, scores: Scores, bbox_deltas: BboxDeltas,
     im_shape: ImShape, anchors: Anchors, variances: Variances, pre_nms_top_n: pre_nms_topN,
     post_nms_top_n: post_nms_topN, rpn_rois: RpnRois, rpn_roi_probs: RpnRoiProbs,
     rpn_rois_num: RpnRoisNum}
  - {format: legacy, scores: Scores, bbox_deltas: BboxDeltas, im_shape: ImInfo, anchors: Anchors,
     variances: Variances, pre_nms_top_n: pre_nms_topN, post_nms_top_n: post_nms_topN,
     pixel_offset: [], rpn_rois: RpnRois, rpn_roi_probs: RpnRoiProbs, rpn_rois_num: RpnRoisNum,
     sets: [resized]}

limits:
  - With an `nms_thresh` of 0, Paddle leaves the order of the `pre_nms_top_n` best open.

macros:
  surviving_proposals:
    summary: The places of the usable boxes that survive, and how many each image has.
    params: [boxes, usable, sizes, options]
    targets: [Gather-8, NonZero-3, ReduceLogicalOr-1, ReduceSum-1, Reshape-1]
    rules:
      unsuppressed:
        when: options['max_overlap'] <= 0
        result: >-
          [NonZero(Reshape(usable, [-1]), output_type=i32)[0],
          ReduceSum(cast(usable, i32), [1], keep_dims=False)]
      suppressed:
        let:
          falling: select(usable, cast(usable.shape[1] - count_up(usable.shape[1], i32), f32), 0)
          # Clipping leaves many thin boxes, but those on one edge of an image have no gap.
          last: Gather(sizes, [1, 0], 2) - 1
          loose: >-
            ((boxes[..., :2] > 0) & (boxes[..., 2:] < last)) | (last < thin_side(options) + 1)
          thin: (box_sides(boxes, 0) < thin_side(options)) & loose & usable[..., None]
          doubtful: ReduceLogicalOr(thin, [0, 1, 2], keep_dims=False) if options['pixel'] else False
          _, index, found: suppress(cast(boxes, f32), falling[:, None], None, doubtful, options)
        result: '[index[:, 0], found]'

rules:
  general:
    let:
      pixel: 1 if pixel_offset else 0
      flat_scores: Reshape(Transpose(scores, [0, 2, 3, 1]), [0, -1], special_zero=True)
      flat_deltas: Reshape(Transpose(bbox_deltas, [0, 2, 3, 1]), [0, -1, 4], special_zero=True)
      total: flat_scores.shape[1]
      best, order: >-
        TopK(flat_scores, min(pre_nms_top_n, total) if pre_nms_top_n > 0 else total, axis=1,
        mode='max', sort='value', index_element_type=i32, stable=False)
      priors, spread: >-
        [Gather(Reshape(table, [-1, 4]), order, 0)
        for table in [anchors, variances]]
      deltas: Gather(flat_deltas, order, 1, batch_dims=1) * spread
      growths: min(deltas[..., 2:], 4.135166556742356)    # log(1000 / 16)
      sizes: im_shape[:, None, :2]
      boxes: clipped_boxes(decoded_boxes(priors, deltas[..., :2], growths, pixel), sizes, pixel)

      sides: >-
        true_quotient(box_sides(boxes, 0), im_shape[:, None, 2:]) + 1 if resized
        else box_sides(boxes, pixel)
      usable: ReduceLogicalAnd(sides >= max(min_size, 1), [2], keep_dims=False)
      # An image with no usable box gets one of zeros.
      barren: LogicalNot(ReduceLogicalOr(usable, [1], keep_dims=True))
      padded_boxes: Pad(boxes, [0, 0, 0], [0, 1, 0], pad_mode='constant')
      padded_scores: Pad(best, [0, 0], [0, 1], pad_mode='constant')

      options: >-
        {'pixel': pixel, 'background': -1, 'min_score': 0, 'max_overlap': nms_thresh, 'eta': eta,
        'candidates': -1, 'kept': post_nms_top_n if post_nms_top_n > 0 else -1}
      index, found: >-
        surviving_proposals(padded_boxes, Concat(usable, barren, axis=1), sizes, options)
    rpn_rois: >-
      with_lengths(Gather(Reshape(padded_boxes, [-1, 4]), index, 0), found)
    rpn_roi_probs: >-
      with_lengths(Gather(Reshape(padded_scores, [-1, 1]), index, 0), found)
    rpn_rois_num: found

tests:
  call: |
    priors = paddle.concat([anchors[..., :2], anchors[..., :2] + anchors[..., 2:]], -1)
    paddle.vision.ops.generate_proposals(scores, bbox_deltas, im_shape, priors, variances,
        pre_nms_top_n, post_nms_top_n, nms_thresh, min_size, eta, pixel_offset, True)
  where: >-    # unsuppressed, the best of a cut come in no defined order
    (nms_thresh > 0 or pre_nms_top_n < 0) and scores[:2] == [2, 2] and bbox_deltas[1] == 8
    and anchors[3] == 4
  dtypes: [f32]    # all that the Python API takes
  draw: {scores: distinct, anchors: [0, 9], variances: unit}
  dynamic: {anchors: [0, 1], variances: [0, 1], im_shape: [0]}
  vary:
    scores: [[2, 2, 3, 4]]
    bbox_deltas: [{shape: [2, 8, 3, 4], draw: [-1, 1]}, [2, 8, 3, 4]]
    im_shape: [{values: [[12, 15], [14, 9]]}]
    anchors: [[3, 4, 2, 4]]
    variances: [[3, 4, 2, 4]]
    pre_nms_top_n: [14, 100, -1]
    post_nms_top_n: [100, 5, 0]
    nms_thresh: [0.3, 0.7, 0.0]
    min_size: [0.1, 3.0]
    eta: [1.0, 0.8]
  examples:
    barren-image: {im_shape: {values: [[2, 2], [14, 9]]}, min_size: 3.0}
    growth-limit:
      bbox_deltas: {shape: [2, 8, 3, 4], draw: [3, 9]}
      im_shape: {values: [[900, 900], [900, 900]]}
    gap-below-a-pixel:
      scores: {values: [[[[2, 1]]]]}
      bbox_deltas: {shape: [1, 4, 1, 2], draw: [0, 0]}
      im_shape: {values: [[20, 20]]}
      anchors: {values: [[[[2, 2, 0.8, 9]], [[2.85, 2, 0.8, 9]]]]}
      variances: [1, 2, 1, 4]
      pixel_offset: true
    first-version:
      call: |
        priors = paddle.concat([anchors[..., :2], anchors[..., :2] + anchors[..., 2:]], -1)
        legacy_op('generate_proposals',
            dict(RpnRois='float32', RpnRoiProbs='float32', RpnRoisNum='int32'), Scores=scores,
            BboxDeltas=bbox_deltas, ImInfo=im_shape, Anchors=priors, Variances=variances,
            pre_nms_topN=20, post_nms_topN=12, nms_thresh=0.6, min_size=3.0, eta=1.0)
      formats: [legacy]
      im_shape: {values: [[12, 15, 2], [14, 9, 0.5]]}
