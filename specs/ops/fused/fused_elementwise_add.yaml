version: 2
op: fused_elementwise_add
summary: Adds element by element, then applies the layers that were fused into it.
extends: fused_binary

let:
  values: activated(left + right, fuse_activation, fuse_alpha, fuse_beta)

rules:
  general:
    out: with_fused_shape(values * fused_output_scale, fused_unsqueeze2_axes, [])

tests:
  call: >-
    legacy_op('fused_elementwise_add', 'Out', X=x, Y=y, fuse_activation=fuse_activation,
    fused_output_scale=fused_output_scale, fused_unsqueeze2_axes=fused_unsqueeze2_axes,
    use_mkldnn=True)
  examples:
    optimized-by-paddle-3:
      release: '3.3'
      x: {values: [[2.0, 1.0]]}
      y: {values: [3.0, -3.0]}
      fuse_activation: relu
      expect: {out: [[5.0, 0.0]]}
    every-activation:
      call: |
        [legacy_op('fused_elementwise_add', 'Out', X=x, Y=y, use_mkldnn=True, fuse_activation=name,
            fuse_alpha=alpha, fuse_beta=beta) for name, alpha, beta in [('abs', 0.0, 0.0),
            ('clip', -0.5, 2.0), ('relu6', 0.0, 6.0), ('gelu', 0.0, 0.0), ('gelu_tanh', 0.0, 0.0),
            ('hard_sigmoid', 0.2, 0.4), ('hard_swish', 1 / 6, 0.5), ('mish', 20.0, 0.0),
            ('leaky_relu', 0.1, 0.0), ('sigmoid', 0.0, 0.0), ('sqrt', 0.0, 0.0),
            ('swish', 1.0, 0.0), ('swish', 0.5, 0.0)]]
    unknown-activation: {release: '2.6', x: [2], y: [2], fuse_activation: elu, refused: is none that}
