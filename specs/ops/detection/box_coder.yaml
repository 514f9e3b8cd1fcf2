version: 2
op: box_coder
summary: Turns boxes into shifts and stretches of prior boxes, or those back into boxes.
targets: [Concat-1, Log-1]

inputs:
  prior_box: {dtypes: [f32, f64]}
  prior_box_var: {dtypes: [f32, f64], optional: true}
  target_box: {dtypes: [f32, f64]}
attrs:
  code_type:
    {type: str, default: encode_center_size, only: [encode_center_size, decode_center_size]}
  box_normalized: {type: bool, default: true}
  axis: {type: int, default: 0, only: [0, 1]}
  variance: {type: floats, default: []}
outputs:
  output_box: {dtype: target_box.dtype}

names:
  - {format: pir}
  - {format: legacy, prior_box: PriorBox, prior_box_var: PriorBoxVar, target_box: TargetBox,
     output_box: OutputBox}

let:
  pixel: 0 if box_normalized else 1
  spread: >-
    prior_box_var if prior_box_var is not None
    else const(variance or [1, 1, 1, 1], target_box.dtype)

rules:
  encode:
    when: code_type == 'encode_center_size'
    let:
      targets: target_box[:, None]
      sides: box_sides(prior_box, pixel)
      # Only the prior's centre counts its far pixel.
      shifts: (targets[..., :2] + targets[..., 2:]) * 0.5 - (prior_box[:, :2] + sides * 0.5)
      growths: Log(abs(box_sides(targets, pixel) / sides))
    output_box: Concat(shifts / sides, growths, axis=2) / spread
  decode:
    let:
      priors: prior_box[:, None] if axis == 1 else prior_box
      deltas: target_box * (spread[:, None] if axis == 1 and spread.rank == 2 else spread)
    output_box: decoded_boxes(priors, deltas[..., :2], deltas[..., 2:], pixel)

tests:
  call: |
    priors = paddle.concat([prior_box[:, :2], prior_box[:, 2:] + 4], 1)
    paddle.vision.ops.box_coder(priors, prior_box_var, target_box, code_type, box_normalized, axis)
  where: >-
    target_box == ([5, 4] if code_type == 'encode_center_size' else [[2, 3, 4], [3, 2, 4]][axis])
  draw: {prior_box: [0, 3], target_box: [-2, 2]}
  dynamic: {prior_box: [0], prior_box_var: [0], target_box: [0]}
  vary:
    prior_box: [[3, 4]]
    prior_box_var: [{shape: [3, 4], draw: unit}]
    target_box: [[5, 4], [2, 3, 4], [3, 2, 4]]
  examples:
    fixed-variance:
      call: |
        fixed = [0.1, 0.2, 0.3, 0.4]
        [paddle.vision.ops.box_coder(prior_box, fixed, target_box, 'decode_center_size', axis=1),
         paddle.vision.ops.box_coder(prior_box, fixed, target_box[:, 0])]
      target_box: [3, 2, 4]
    no-variance:
      call:
        pir: paddle._C_ops.box_coder(prior_box, None, target_box, 'decode_center_size', True, 0, [])
        legacy: >-
          legacy_op('box_coder', 'OutputBox', PriorBox=prior_box, TargetBox=target_box,
          code_type='decode_center_size')
      target_box: [2, 3, 4]
