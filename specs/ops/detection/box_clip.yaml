version: 2
op: box_clip
summary: Keeps each box inside its image, as that was before resizing.
targets: [Gather-8, Reshape-1]

inputs:
  input: {dtypes: [f32, f64]}
  im_info: {dtypes: [f32, f64]}
outputs:
  output: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, im_info: ImInfo, output: Output}

rules:
  general:
    let:
      images: image_of_rows(rows_per_image(input, None), input.shape[0])
      sizes: Gather(original_sizes(im_info), images, 0)
      boxes: Reshape(input, [0, prod(input.shape[1:]) // 4, 4], special_zero=True)
    output: Reshape(clipped_boxes(boxes, sizes[:, None], 1), input.shape)

tests:
  call:
    pir: |
      rois, _, _ = paddle.vision.ops.distribute_fpn_proposals(input, 2, 3, 2, 9,
          rois_num=paddle.to_tensor([2, 3], 'int32'))
      paddle._C_ops.box_clip(rois[0], im_info)
    legacy: |
      rows = legacy_op('lod_reset', 'Out', X=input, target_lod=[0, 2, 5])
      legacy_op('box_clip', 'Output', Input=rows, ImInfo=im_info)
  where: input == [5, 4]
  draw: {input: [-4, 12]}
  dynamic: {input: [0], im_info: [0]}
  vary:
    input: [[5, 4]]
    im_info: [{values: [[9, 13, 2], [5, 7, 0.75]]}]
  examples:
    by-class: {input: [5, 3, 4], formats: [legacy]}
    no-lod:
      call: legacy_op('box_clip', 'Output', Input=input, ImInfo=im_info)
      formats: [legacy]
      refused: how many of its rows
