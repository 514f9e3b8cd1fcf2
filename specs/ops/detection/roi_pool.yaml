version: 2
op: roi_pool
summary: Divides each box of a feature map into a fixed grid, and takes the maximum of each bin.
targets: [Concat-1, ROIPooling-2]

inputs:
  x: {dtypes: [f32, f64]}
  boxes: {dtypes: [f32, f64]}
  boxes_num: {dtypes: [i32, i64], optional: true}
attrs:
  pooled_height: {type: int, default: 1}
  pooled_width: {type: int, default: 1}
  spatial_scale: {type: float, default: 1.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, boxes: ROIs, boxes_num: RoisNum, out: Out}

rules:
  general:
    let:
      counts: rows_per_image(boxes, boxes_num)
      images: cast(image_of_rows(counts, boxes.shape[0]), boxes.dtype)
      pooled: >-
        ROIPooling(x, Concat(images[:, None], boxes, axis=1),
        output_size=[pooled_height, pooled_width], spatial_scale=spatial_scale, method='max')
    out: with_lengths(pooled, counts)

tests:
  call: paddle.vision.ops.roi_pool(x, boxes * stretch, boxes_num, tuple(size), spatial_scale)
  dtypes: {pir: [f32, f64], legacy: [f32]}    # all that the Python API takes
  where: x[0] == 3 and boxes == [9, 4]
  dynamic: {boxes: [0]}
  vary:
    x: [[3, 2, 6, 8], [3, 17, 9, 5]]
    boxes: [{shape: [9, 4], draw: [-1, 4]}, {shape: [9, 4], draw: halves}]
    stretch: [3.0, 1.0]
    boxes_num: [{values: [4, 2, 3], dtype: i32}, {values: [0, 9, 0], dtype: i32}]
    size: [[2, 3], [7, 7], [1, 1]]
    spatial_scale: [1.0, 0.5]
  examples:
    empty-image: {x: [3, 2, 6, 0], raises: its image is empty}
    no-boxes: {boxes: [0, 4], boxes_num: {values: [0, 0, 0], dtype: i32}}
