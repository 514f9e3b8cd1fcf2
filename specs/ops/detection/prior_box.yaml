version: 2
op: prior_box
summary: The default boxes of SSD for each cell of a feature map, as fractions of the image.
targets: [Broadcast-3, Clamp-1]

inputs:
  input: {dtypes: [f32, f64]}
  image: {dtypes: any}
attrs:
  min_sizes: {type: floats}
  max_sizes: {type: floats, default: []}
  aspect_ratios: {type: floats, default: []}
  variances: {type: floats, default: []}
  flip: {type: bool, default: true}
  clip: {type: bool, default: true}
  step_w: {type: float, default: 0.0}
  step_h: {type: float, default: 0.0}
  offset: {type: float, default: 0.5}
  min_max_aspect_ratios_order: {type: bool, default: false}
outputs:
  out: {dtype: input.dtype}
  var: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Input, image: Image, out: Boxes, var: Variances}

rules:
  general:
    let:
      ratios: >-
        fold(lambda seen, ratio: seen if any([abs(ratio - other) < 1e-6 for other in seen])
        else seen + ([ratio, 1 / ratio] if flip else [ratio]), aspect_ratios, [1.0])
      shaped: >-
        [[[size * ratio ** 0.5, size / ratio ** 0.5] for ratio in ratios] for size in min_sizes]
      large: >-
        [[[(size * max_sizes[i]) ** 0.5] * 2] if max_sizes else []
        for i, size in enumerate(min_sizes)]
      large_at: 1 if min_max_aspect_ratios_order else len(ratios)
      sides: >-
        sum([some[:large_at] + square + some[large_at:] for some, square in zip(shaped, large)], [])
      reach: const([[-w / 2, -h / 2, w / 2, h / 2] for w, h in sides], input.dtype)
      steps: prior_steps(input, image, step_w, step_h)
      centres: cell_centres(input, steps, [offset * step for step in steps], input.dtype)
      boxes: (centres + reach) / const([image.shape[3], image.shape[2]] * 2, input.dtype)
    out: Clamp(boxes, min=0.0, max=1.0) if clip else boxes
    var: Broadcast(const(variances, input.dtype), [*input.shape[2:], len(sides), 4])

tests:
  call: >-
    paddle.vision.ops.prior_box(input, image, [2.0, 4.0], max_sizes, aspect_ratios,
    [0.1, 0.2, 0.3, 0.4], flip, clip, steps, offset, min_max_aspect_ratios_order)
  vary:
    input: [[1, 2, 3, 4]]
    image: [[1, 3, 10, 17]]
    max_sizes: [null, [5.0, 9.0]]
    aspect_ratios: [[1.0], [2.0, 3.0], [2.0, 1.0, 0.5, 2.0]]
    steps: [[0.0, 0.0], [3.0, 5.0], [3.0, 0.0], [0.0, 5.0]]
    offset: [0.5, 0.25]
