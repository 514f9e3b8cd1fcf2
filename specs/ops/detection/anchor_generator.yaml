version: 2
op: anchor_generator
summary: The anchors of Faster R-CNN for each cell of a feature map, in pixels.
targets: [Broadcast-3]

inputs:
  input: {dtypes: [f32, f64]}
attrs:
  anchor_sizes: {type: floats}
  aspect_ratios: {type: floats}
  variances: {type: floats}
  stride: {type: floats, default: [16.0, 16.0]}
  offset: {type: float, default: 0.5}
outputs:
  anchors: {dtype: input.dtype}
  variances_out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, anchors: Anchors, variances_out: Variances}

rules:
  general:
    let:
      # Each ratio reshapes one cell to whole pixels, and each size then scales that.
      widths: '[int((stride[0] * stride[1] / ratio) ** 0.5 + 0.5) for ratio in aspect_ratios]'
      heights: >-
        [int(float(const(width * ratio, input.dtype)) + 0.5)
        for width, ratio in zip(widths, aspect_ratios)]
      halves: >-
        [[(size / stride[0] * width - 1) / 2, (size / stride[1] * height - 1) / 2]
        for width, height in zip(widths, heights) for size in anchor_sizes]
      centres: cell_centres(input, stride, [offset * (step - 1) for step in stride], input.dtype)
    anchors: centres + const([[-w, -h, w, h] for w, h in halves], input.dtype)
    variances_out: Broadcast(const(variances, input.dtype), [*input.shape[2:], len(halves), 4])

tests:
  call:
    pir: >-
      paddle._C_ops.anchor_generator(input, anchor_sizes, aspect_ratios, [0.1, 0.2, 0.3, 0.4],
      stride, offset)
    legacy: >-
      legacy_op('anchor_generator', 'Anchors Variances', Input=input, anchor_sizes=anchor_sizes,
      aspect_ratios=aspect_ratios, variances=[0.1, 0.2, 0.3, 0.4], stride=stride, offset=offset)
  vary:
    input: [[1, 2, 3, 4]]
    anchor_sizes: [[32.0], [16.0, 50.0]]
    aspect_ratios: [[0.5, 1.0, 2.0], [0.7]]
    stride: [[16.0, 16.0], [4.0, 5.0]]
    offset: [0.5, 0.2]
