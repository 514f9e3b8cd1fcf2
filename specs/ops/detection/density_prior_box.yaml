version: 2
op: density_prior_box
summary: Default boxes on a finer grid within each cell of a feature map, as fractions of the image.
targets: [Broadcast-3, Clamp-1, Floor-1, Reshape-1]

inputs:
  input: {dtypes: [f32, f64]}
  image: {dtypes: any}
attrs:
  variances: {type: floats}
  clip: {type: bool, default: true}
  flatten_to_2d: {type: bool, default: false}
  step_w: {type: float, default: 0.0}
  step_h: {type: float, default: 0.0}
  offset: {type: float, default: 0.5}
  fixed_sizes: {type: floats, default: []}
  fixed_ratios: {type: floats, default: []}
  densities: {type: ints, default: []}
outputs:
  boxes: {dtype: input.dtype}
  var: {dtype: input.dtype}

names:
  - {format: legacy, input: Input, image: Image, boxes: Boxes, var: Variances}

rules:
  general:
    let:
      dtype: input.dtype
      priors: >-
        [[size * ratio ** 0.5, size / ratio ** 0.5, density, column, row]
        for size, density in zip(fixed_sizes, densities) for ratio in fixed_ratios
        for row in range(density) for column in range(density)]
      reach: const([[-w / 2, -h / 2, w / 2, h / 2] for w, h, _, _, _ in priors], dtype)
      spots: const([[column + 0.5, row + 0.5] * 2 for _, _, _, column, row in priors], dtype)
      steps: prior_steps(input, image, step_w, step_h)
      # The finer grid is laid out in whole pixels. The margins keep whole quotients whole.
      span: Floor(const((steps[0] + steps[1]) * 0.5000002, dtype))
      pitch: Floor((span + 0.5) / const([[density] for _, _, density, _, _ in priors], dtype))
      centres: cell_centres(input, steps, [offset * step for step in steps], dtype)
      extent: const([image.shape[3], image.shape[2]] * 2, dtype)
      corners: (centres + (spots * pitch - span * 0.5 + reach)) / extent
      inside: >-
        Clamp(corners, min=0.0, max=1.0) if clip
        else min(max(corners, const([0, 0, -INF, -INF], dtype)), const([INF, INF, 1, 1], dtype))
      laid_out: Reshape(inside, [-1, 4]) if flatten_to_2d else inside
    boxes: laid_out
    var: Broadcast(const(variances, dtype), laid_out.shape)

tests:
  call: >-
    legacy_op('density_prior_box', 'Boxes Variances', Input=input, Image=image,
    variances=[0.1, 0.2, 0.3, 0.4], clip=clip, flatten_to_2d=flatten_to_2d, step_w=steps[0],
    step_h=steps[1], offset=offset, fixed_sizes=[2.0, 7.0], fixed_ratios=fixed_ratios,
    densities=[3, 2])
  formats: [legacy]
  vary:
    input: [[1, 2, 3, 4]]
    image: [[1, 3, 21, 28], [1, 3, 10, 37]]
    fixed_ratios: [[1.0], [2.0, 0.7]]
    steps: [[0.0, 0.0], [9.0, 14.0]]
    offset: [0.5, 0.25]
