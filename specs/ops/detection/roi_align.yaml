version: 2
op: roi_align
summary: Resamples each box of a feature map to a fixed grid, averaging bilinear samples.
targets: [ROIAlign-9]

inputs:
  x: {dtypes: [f32, f64]}
  boxes: {dtypes: [f32, f64]}
  boxes_num: {dtypes: [i32, i64], optional: true}
attrs:
  pooled_height: {type: int, default: 1}
  pooled_width: {type: int, default: 1}
  spatial_scale: {type: float, default: 1.0}
  sampling_ratio: {type: int, default: -1}
  aligned: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, boxes: ROIs, boxes_num: RoisNum, out: Out}

rules:
  general:
    let:
      counts: rows_per_image(boxes, boxes_num)
      images: image_of_rows(counts, boxes.shape[0])
      alignment: "'half_pixel_for_nn' if aligned else 'asymmetric'"
      pooled: >-
        ROIAlign(x, boxes, images, pooled_h=pooled_height,
        pooled_w=pooled_width, sampling_ratio=max(sampling_ratio, 0), spatial_scale=spatial_scale,
        mode='avg', aligned_mode=alignment)
    out: with_lengths(pooled, counts)

tests:
  call: |
    rois = boxes + paddle.to_tensor([0, 0, grow, grow], boxes.dtype) if grow else boxes
    paddle.vision.ops.roi_align(x, rois, boxes_num, tuple(size), spatial_scale, sampling_ratio,
        aligned)
  where: x[0] == 3 and boxes == [5, 4]
  draw: {boxes: [-3, 4]}
  dynamic: {boxes: [0]}
  vary:
    x: [[3, 2, 6, 8], [3, 17, 5, 1]]
    boxes: [[5, 4]]
    grow: [7.0, 12.0]
    boxes_num: [{values: [2, 1, 2], dtype: i32}, {values: [0, 5, 0], dtype: i32}]
    size: [[2, 3], [1, 1]]
    spatial_scale: [1.0, 0.4]
    sampling_ratio: [-1, 0, 1, 2]
  examples:
    empty-image: {x: [3, 2, 6, 0], raises: its image is empty}
    no-boxes: {boxes: [0, 4], boxes_num: {values: [0, 0, 0], dtype: i32}, grow: 0.0}
    no-area:
      boxes: {values: [[1, 1, 1, 1], [2, 1, 2, 3], [2, 1, 3, 1], [0, 0, 0, 0], [1, 1, 1.5, 1.2]]}
      grow: 0.0
      aligned: true
    no-area-sampled:
      boxes: {values: [[1, 1, 1, 1], [2, 1, 2, 3], [2, 1, 3, 1], [0, 0, 0, 0], [1, 1, 1.5, 1.2]]}
      grow: 0.0
      aligned: true
      sampling_ratio: 2
    inverted:
      call: >-
        [paddle.vision.ops.roi_align(x, boxes, boxes_num, 2, 1.0, 2, half)
        for half in [True, False]]
    unknown-width:
      call: paddle.vision.ops.roi_align(x, boxes, boxes_num, 2, 1.0, 2)
      dynamic: {boxes: [0, 1]}
      formats: [pir]
    lod:
      call: |
        rois = legacy_op('lod_reset', 'Out', X=boxes, target_lod=[0, 1, 1, 5])
        legacy_op('roi_align', 'Out', X=x, ROIs=rois, pooled_height=2, pooled_width=3)
      formats: [legacy]
