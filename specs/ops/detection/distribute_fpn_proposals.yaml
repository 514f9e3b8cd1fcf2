version: 2
op: distribute_fpn_proposals
summary: Sorts regions into the levels of a feature pyramid by their size.
targets: [Concat-1, Gather-8, NonZero-3, ReduceSum-1, ScatterUpdate-3, Sqrt-1]

inputs:
  fpn_rois: {dtypes: [f32, f64]}
  rois_num: {dtypes: [i32, i64], optional: true}
attrs:
  min_level: {type: int}
  max_level: {type: int}
  refer_level: {type: int}
  refer_scale: {type: int}
  pixel_offset: {type: bool, default: true}
outputs:
  multi_fpn_rois: {dtype: fpn_rois.dtype}
  multi_level_rois_num: {dtype: i32}
  restore_index: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, fpn_rois: FpnRois, rois_num: RoisNum, multi_fpn_rois: MultiFpnRois,
     multi_level_rois_num: MultiLevelRoIsNum, restore_index: RestoreIndex}

rules:
  general:
    let:
      counts: rows_per_image(fpn_rois, rois_num)
      images: image_of_rows(counts, fpn_rois.shape[0])
      size: Sqrt(box_area(fpn_rois, 1 if pixel_offset else 0))
      # The level is the floor of refer_level + log2(size / refer_scale + 1e-6).
      least_sizes: >-
        [0, *[(2.0 ** (level - refer_level) - 1e-6) * refer_scale
        for level in range(min_level + 1, max_level + 1)]]
      reached: >-
        ReduceSum(cast(size[:, None] >= const(least_sizes, size.dtype), i32), [1],
        keep_dims=False)
      members: >-
        [NonZero(reached == i + 1, output_type=i32)[0] for i in range(len(least_sizes))]
      found: '[count_by_image(Gather(images, rows, 0), counts.shape[0]) for rows in members]'
      in_order: count_up(fpn_rois.shape[0], i32)
    multi_fpn_rois: >-
      [with_lengths(Gather(fpn_rois, rows, 0), lengths) for rows, lengths in zip(members, found)]
    multi_level_rois_num: found
    restore_index: ScatterUpdate(in_order, Concat(*members, axis=0), in_order, 0)[:, None]

tests:
  call: |
    rois = fpn_rois + paddle.to_tensor([0, 0, 9, 9], fpn_rois.dtype)
    paddle.vision.ops.distribute_fpn_proposals(rois, 2, max_level, refer_level, refer_scale,
        pixel_offset, rois_num)
  where: fpn_rois == [9, 4]
  dynamic: {fpn_rois: [0]}
  vary:
    fpn_rois: [{shape: [9, 4], draw: [0, 15]}]
    rois_num: [{values: [4, 2, 3], dtype: i32}, {values: [9], dtype: i32}]
    max_level: [5, 3]
    refer_level: [4, 3]
    refer_scale: [14, 224, 5]
  examples:
    sizes-on-boundaries:
      fpn_rois: {values: [[0, 0, 5, 5], [2, 2, 0, 0], [1, 2, 20, 21], [0, 0, 4.99, 5]]}
      rois_num: {values: [1, 3], dtype: i32}
      pixel_offset: false
    image-without-regions:
      {rois_num: {values: [4, 0, 5], dtype: i32}, formats: [pir]}    # Paddle 2.6 fails on it
    no-regions: {fpn_rois: [0, 4], rois_num: {values: [0, 0], dtype: i32}, formats: [pir]}
