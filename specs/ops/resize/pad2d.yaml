version: 2
op: pad2d
summary: Pads an image with a value or with its own elements.
formats: [legacy]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
  paddings: {type: ints}                # top, bottom, left, right
attrs:
  mode: {type: str, default: constant, only: [constant, reflect, edge]}
  pad_value: {type: float, default: 0.0}
  data_format: {type: str, default: NCHW, only: [NCHW, NHWC]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, paddings: [Paddings, paddings], out: Out}

rules:
  general:
    out: with_border(x, image_axes(x, data_format), paddings[::2], paddings[1::2], mode, pad_value)

tests:                                  # Paddle 2.6 defines this operator, but has no kernel for it
  examples:
    constant:
      release: '1.8'
      attrs: {paddings: [1, 0, 0, 2], pad_value: -2.5}
      x: {values: [[[[1, 2]]]], dtype: f32}
      expect: {out: [[[[-2.5, -2.5, -2.5, -2.5], [1, 2, -2.5, -2.5]]]]}
    reflect:
      release: '1.8'
      attrs: {paddings: [0, 1, 2, 0], mode: reflect}
      x: {values: [[[[1, 2, 3], [4, 5, 6]]]], dtype: i32}
      expect: {out: [[[[3, 2, 1, 2, 3], [6, 5, 4, 5, 6], [3, 2, 1, 2, 3]]]]}
    edge-channels-last:
      release: '1.8'
      attrs: {paddings: [1, 0, 0, 1], mode: edge, data_format: NHWC}
      x: {values: [[[[1], [2]]]], dtype: f32}
      expect: {out: [[[[1], [2], [2]], [[1], [2], [2]]]]}
