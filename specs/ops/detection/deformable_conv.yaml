version: 2
op: deformable_conv
summary: A convolution whose taps are moved by predicted offsets, and weighted by a mask if given.
targets: [DeformableConvolution-8]

inputs:
  x: {dtypes: [f32, f64]}
  offset: {dtypes: [f32, f64]}
  filter: {dtypes: [f32, f64]}
  mask: {dtypes: [f32, f64], optional: true}
attrs:
  strides: {type: ints, default: [1, 1]}
  paddings: {type: ints, default: [0, 0]}
  dilations: {type: ints, default: [1, 1]}
  deformable_groups: {type: int, default: 1}
  groups: {type: int, default: 1}
  im2col_step: {type: int, default: 64, ignore: Only splits the work.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: Input, offset: Offset, filter: Filter, mask: Mask, out: Output}
  - {format: legacy, op: deformable_conv_v1, x: Input, offset: Offset, filter: Filter, mask: [],
     out: Output}

rules:
  general:
    let:
      operands: '[x, offset, filter, mask]'
    out: >-
      DeformableConvolution(*operands, strides=strides, pads_begin=paddings, pads_end=paddings,
      dilations=dilations, group=groups, deformable_group=deformable_groups,
      bilinear_interpolation_pad=True)

tests:
  call: >-
    paddle.vision.ops.deform_conv2d(x, offset, filter, None, strides, paddings, dilations,
    offset.shape[1] // 12, 4 // filter.shape[1], mask)
  where: mask is None or mask[1] * 2 == offset[1]
  weights: [filter]
  dynamic: {x: [0, 2, 3], offset: [0, 2, 3], mask: [0, 2, 3]}
  vary:
    x: [[2, 4, 5, 6]]
    offset: [[2, 12, 4, 4], [2, 24, 4, 4], {shape: [2, 12, 4, 4], draw: halves}]
    filter: [[6, 4, 2, 3], [6, 2, 2, 3], [4, 1, 2, 3]]
    mask: [null, [2, 6, 4, 4], [2, 12, 4, 4]]
    strides: [[1, 1]]
    paddings: [[0, 0]]
    dilations: [[1, 1]]
  examples:
    strided:
      offset: [2, 12, 4, 4]
      mask: [2, 6, 4, 4]
      strides: [2, 1]
      paddings: [2, 1]
      dilations: [1, 2]
