version: 2
op: fused_elementwise_div
summary: Divides element by element, then applies the layers that were fused into it.
extends: fused_binary

let:
  values: activated(left / right, fuse_activation, fuse_alpha, fuse_beta)

rules:
  general:
    out: with_fused_shape(values * fused_output_scale, fused_unsqueeze2_axes, [])

tests:
  call: >-
    legacy_op('fused_elementwise_div', 'Out', X=x, Y=y, fuse_activation=fuse_activation,
    fused_output_scale=fused_output_scale, fused_unsqueeze2_axes=fused_unsqueeze2_axes,
    use_mkldnn=True)
  examples:
    optimized-by-paddle-3:
      release: '3.3'
      x: {values: [[2.0, 1.0]]}
      y: {values: [3.0, -3.0]}
      fuse_activation: relu
      expect: {out: [[0.666667, 0.0]]}
