version: 2
# Paddle's optimizer fuses what follows a layer into it, and names that in the layer's attributes.
signatures:
  fused_binary:
    summary: Two tensors, lined up as `left` and `right`, whose result goes through fused layers.
    inputs:
      x: {dtypes: [f32, bf16]}
      y: {dtypes: [f32, bf16]}
    attrs:
      axis: {type: int, default: -1}
      fuse_activation: {type: str, default: ''}
      fuse_alpha: {type: float, default: 0.0}
      fuse_beta: {type: float, default: 0.0}
      fused_output_scale: {type: float, default: 1.0}
      fused_unsqueeze2_axes: {type: ints, default: []}
    outputs:
      out: {dtype: x.dtype}
    names:
      - {format: pir}
      - {format: legacy, x: X, y: Y, out: Out}
    let:
      left: align(x, y.rank, axis)
      right: align(y, x.rank, axis)
    tests:
      formats: [legacy]
      dtypes: [f32]
      draw: {y: nonzero}
      vary:
        x: [[2, 3, 4]]
        y: [[2, 3, 4], [4]]
        fuse_activation: ['', tanh]
        fused_output_scale: [1.0, -2.5]
        fused_unsqueeze2_axes: [[], [1]]

  fused_convolution:
    summary: A convolution, a bias, another image to add, and an activation.
    inputs:
      input: {dtypes: [f32, bf16]}
      filter: {dtypes: [f32, bf16]}
      bias: {dtypes: [f32, bf16], optional: true}
      residual_param: {dtypes: [f32, bf16], optional: true}
    attrs:
      strides: {type: ints, default: [1, 1]}
      paddings: {type: ints, default: [0, 0]}
      padding_algorithm: {type: str, default: EXPLICIT}
      dilations: {type: ints, default: [1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
      fuse_residual_connection: {type: bool, default: false}
      fuse_activation: {type: str, default: ''}
      fuse_alpha: {type: float, default: 0.0}
      fuse_beta: {type: float, default: 0.0}
    outputs:
      out: {dtype: input.dtype}
    names:
      - {format: pir, unregistered: Only the optimizer knows it.}
      - {format: legacy, input: Input, filter: Filter, bias: Bias, residual_param: ResidualData,
         out: Output}
    let:
      image: from_layout(input, data_format)
      convolved: convolve(image, filter, strides, paddings, padding_algorithm, dilations, groups)
      biased: >-
        to_layout(convolved if bias is None else convolved + align(bias, input.rank, 1),
        data_format)
      summed: biased + residual_param if fuse_residual_connection else biased
    tests:
      formats: [legacy]
      dtypes: [f32]
      weights: [filter, bias]

macros:
  activated:
    summary: The activation that oneDNN knows by this name, with its two parameters.
    params: [x, name, alpha, beta]
    targets: [Clamp-1, Gelu-7, HSwish-4, Mish-4, PRelu-1, Relu-1, Sigmoid-1, Sqrt-1, Swish-4,
              Tanh-1]
    let:
      ramp: Clamp(x * alpha + beta, min=0.0, max=1.0)
    rules:
      none: {when: name == '', result: x}
      abs: {when: name == 'abs', result: abs(x)}
      clip:
        when: name == 'clip' or (name == 'relu6' and alpha < beta)
        result: Clamp(x, min=alpha, max=beta)
      gelu:
        when: name in ['gelu', 'gelu_erf', 'gelu_tanh']
        result: Gelu(x, approximation_mode='TANH' if name == 'gelu_tanh' else 'ERF')
      hard_sigmoid: {when: name == 'hard_sigmoid', result: ramp}
      hard_swish:
        when: name == 'hard_swish' and abs(alpha - 1 / 6) < 1e-7 and beta == 0.5
        result: HSwish(x)
      mish: {when: name == 'mish', result: Mish(x)}
      relu:
        when: name in ['relu', 'leaky_relu']
        result: PRelu(x, [alpha]) if alpha else Relu(x)
      sigmoid: {when: name == 'sigmoid', result: Sigmoid(x)}
      sqrt: {when: name == 'sqrt', result: Sqrt(x)}
      swish:
        when: name == 'swish'
        result: Swish(x) if alpha == 1 else Swish(x, alpha)
      tanh: {when: name == 'tanh', result: Tanh(x)}
      unknown:
        refuse: its fused activation is none that Paddle 2.6 or 3 writes

  with_fused_shape:
    summary: Inserts `new_axes`, which are counted in the result, or else reshapes, or does neither.
    params: [x, new_axes, shape]
    targets: [Reshape-1, Unsqueeze-1]
    rules:
      unsqueezed:
        when: new_axes
        result: Unsqueeze(x, new_axes)
      reshaped:
        when: shape
        result: Reshape(x, shape, special_zero=True)
      same_shape:
        result: x
