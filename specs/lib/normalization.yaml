version: 2
macros:
  standardized:
    summary: Brings the mean over some axes to 0 and the variance to 1.
    params: [x, axes, epsilon]
    targets: [MVN-6]
    rules:
      general:
        result: MVN(x, axes, normalize_variance=True, eps=epsilon, eps_mode='inside_sqrt')

  scale_and_shift:
    summary: Multiplies by `scale` and adds `bias`, each viewed as `shape`. Either may be None.
    params: [x, scale, bias, shape]
    targets: [Reshape-1]
    let:                                # beside f16 data, Paddle keeps both in f32
      stretched: x if scale is None else x * Reshape(cast(scale, x.dtype), shape)
    rules:
      general:
        result: stretched if bias is None else stretched + Reshape(cast(bias, x.dtype), shape)

  channel_vector_shape:
    summary: The shape in which one number for each channel broadcasts against `x`.
    params: [x, channel_axis]
    rules:
      general:
        result: '[-1 if axis == channel_axis else 1 for axis in range(x.rank)]'

  with_residual:
    summary: What a fused norm normalizes. The bias counts only beside a residual.
    params: [x, bias, residual, alpha]
    rules:
      alone:
        when: residual is None and bias is None
        result: x
      bias_alone:
        when: residual is None
        refuse: it has a bias but no residual, which Paddle does not define
      general:
        let:
          total: x + residual * alpha
        result: total if bias is None else total + bias
