version: 2
op: box_decoder_and_assign
summary: Decodes a box for each class of each region, and picks that of the best foreground class.
targets: [Concat-1, GatherND-8, Reshape-1, TopK-11]

inputs:
  prior_box: {dtypes: [f32, f64]}
  prior_box_var: {dtypes: [f32, f64]}
  target_box: {dtypes: [f32, f64]}
  box_score: {dtypes: [f32, f64]}
attrs:
  box_clip: {type: float, default: 4.135}
outputs:
  decoded: {dtype: target_box.dtype}
  assigned: {dtype: target_box.dtype}

names:
  - {format: legacy, prior_box: PriorBox, prior_box_var: PriorBoxVar, target_box: TargetBox,
     box_score: BoxScore, decoded: DecodeBox, assigned: OutputAssignBox}

rules:
  general:
    let:
      classes: box_score.shape[1]
      deltas: Reshape(target_box, [0, classes, 4], special_zero=True) * prior_box_var
      priors: prior_box[:, None]
      boxes: decoded_boxes(priors, deltas[..., :2], min(deltas[..., 2:], box_clip), 1)
      # Where no foreground class scores above -1, the region stays as it is.
      _, best: >-
        TopK(select(count_up(classes, i32) > 0, box_score, -1), 1, axis=1, mode='max', sort='value',
        index_element_type=i32, stable=True)
    decoded: Reshape(boxes, [0, classes * 4], special_zero=True)
    assigned: GatherND(Concat(priors, boxes[:, 1:], axis=1), best, batch_dims=1)

tests:
  call: >-
    legacy_op('box_decoder_and_assign', 'DecodeBox OutputAssignBox', PriorBox=prior_box,
    PriorBoxVar=prior_box_var, TargetBox=target_box, BoxScore=box_score, box_clip=box_clip)
  formats: [legacy]
  where: prior_box[1] == 4 and target_box[1] == 4 * box_score[1]
  draw: {prior_box_var: unit}
  dynamic: {prior_box: [0], prior_box_var: [], target_box: [0], box_score: [0]}
  vary:
    prior_box: [[7, 4]]
    prior_box_var: [[4]]
    target_box: [[7, 12]]
    box_score: [[7, 3], {shape: [7, 3], draw: repeating}]
    box_clip: [4.135, 0.3]
