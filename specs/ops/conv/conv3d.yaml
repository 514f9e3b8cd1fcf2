version: 2
op: conv3d
summary: Slides filters through a volume.
extends: convolution
limits:
  - Along a dynamic axis, a padded volume that is smaller than the filter raises an error.

attrs:
  strides: {type: ints, default: [1, 1, 1]}
  paddings: {type: ints, default: [0, 0, 0]}
  dilations: {type: ints, default: [1, 1, 1]}
  data_format: {type: str, default: NCDHW}

rules:
  general:
    out: to_layout(convolved, data_format)

tests:
  call: F.conv3d(input, filter, None, strides, paddings, dilations, groups, data_format)
  dynamic: {input: [0, 2, 3]}
  vary:
    input: [[2, 4, 5, 6, 4]]
    filter: [[2, 4, 3, 2, 1], [6, 2, 2, 1, 3]]
    strides: [[1, 1, 1], [2, 3, 1]]
    paddings: [[1, 2, 0], [0, 1, 2, 1, 1, 0], SAME, VALID]
    dilations: [[1, 1, 1], [1, 2, 1]]
    groups: [1, 2]
    data_format: [NCDHW, NDHWC]
  where: filter[1] * groups == 4
