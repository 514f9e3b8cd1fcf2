version: 2
op: collect_fpn_proposals
summary: The best regions over all levels of a feature pyramid and all images, grouped by image.
targets: [Concat-1, Gather-8, Reshape-1]

inputs:
  multi_level_rois: {type: tensors, dtypes: [f32, f64]}
  multi_level_scores: {type: tensors, dtypes: [f32, f64]}
  multi_level_rois_num: {type: tensors, dtypes: [i32], optional: true}
attrs:
  post_nms_topn: {type: int}
outputs:
  fpn_rois: {dtype: 'multi_level_rois[0].dtype'}
  rois_num: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, multi_level_rois: MultiLevelRois, multi_level_scores: MultiLevelScores,
     multi_level_rois_num: MultiLevelRoIsNum, post_nms_topn: post_nms_topN, fpn_rois: FpnRois,
     rois_num: RoisNum}

rules:
  general:
    let:
      counts: >-
        [rows_per_image(rois, multi_level_rois_num[i] if multi_level_rois_num else None)
        for i, rois in enumerate(multi_level_rois)]
      images: >-
        Concat(*[image_of_rows(some, rois.shape[0])
        for some, rois in zip(counts, multi_level_rois)], axis=0)
      scores: Reshape(Concat(*multi_level_scores, axis=0), [-1])
      best: lowest_places(-scores, post_nms_topn)
      owners: Gather(images, best, 0)
      order: Gather(best, lowest_places(owners, post_nms_topn), 0)
      found: count_by_image(owners, counts[0].shape[0])
    fpn_rois: with_lengths(Gather(Concat(*multi_level_rois, axis=0), order, 0), found)
    rois_num: found

tests:
  call:
    pir: >-
      paddle._C_ops.collect_fpn_proposals(multi_level_rois, multi_level_scores,
      multi_level_rois_num, post_nms_topn)
    legacy: >-
      legacy_op('collect_fpn_proposals', dict(FpnRois=multi_level_rois[0].dtype, RoisNum='int32'),
      MultiLevelRois=multi_level_rois, MultiLevelScores=multi_level_scores,
      MultiLevelRoIsNum=multi_level_rois_num, post_nms_topN=post_nms_topn)
  where: multi_level_rois == [[14, 4], [9, 4]] and multi_level_scores == [[14, 1], [9, 1]]
  dynamic: {multi_level_rois: [0], multi_level_scores: [0]}
  vary:
    multi_level_rois: [[[14, 4], [9, 4]]]
    multi_level_scores: [[[14, 1], [9, 1]]]
    multi_level_rois_num: [[{values: [6, 8], dtype: i32}, {values: [5, 4], dtype: i32}]]
    post_nms_topn: [13, 40]
  examples:
    # Paddle's kernel miscounts once an image has no regions.
    image-without-regions:
      multi_level_rois: [{values: [[1, 1, 2, 2], [3, 3, 4, 4]]}]
      multi_level_scores: [{values: [[0.1], [0.9]]}]
      multi_level_rois_num: [{values: [1, 1], dtype: i32}]
      post_nms_topn: 1
      expect: {fpn_rois: [[3, 3, 4, 4]], rois_num: [0, 1]}
