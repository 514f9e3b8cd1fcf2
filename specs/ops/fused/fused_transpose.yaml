version: 2
op: fused_transpose
summary: Permutes the axes, with the squeezing before it or the reshaping after it fused in.
targets: [Squeeze-1, Transpose-1]

inputs:
  x: {dtypes: [f32]}
attrs:
  axis: {type: ints}
  fused_squeeze2_axes: {type: ints, default: []}
  fused_unsqueeze2_axes: {type: ints, default: []}
  fused_reshape2_shape: {type: ints, default: []}
  scale: {type: float, default: 1.0, only: [1.0]}
  shift: {type: float, default: 0.0, only: [0.0]}
  output_data_type: {type: str, default: '', only: ['', fp32]}
  data_format: {type: str, optional: true, ignore: A layout hint for oneDNN.}
outputs:
  out: {dtype: f32}

names:
  - {format: pir, unregistered: Only the optimizer knows it.}
  - {format: legacy, x: X, out: Out}

let:
  squeezed: Squeeze(x, fused_squeeze2_axes) if fused_squeeze2_axes else x
  turned: Transpose(squeezed, [i % len(axis) for i in axis])

rules:
  general:
    out: with_fused_shape(turned, fused_unsqueeze2_axes, fused_reshape2_shape)

tests:
  call: |
    [legacy_op('fused_transpose', 'Out XShape', X=x * 2, use_mkldnn=True, **fused)[0] for fused in [
        dict(axis=[0, 2, 1], fused_squeeze2_axes=[1]),
        dict(axis=[0, 3, 1, 2], fused_unsqueeze2_axes=[1, 3]),
        dict(axis=[0, 3, 2, 1], fused_reshape2_shape=[-1, 6, 2])]]
  formats: [legacy]
  dtypes: [f32]
  dynamic: {x: [0]}
  vary:
    x: [[2, 1, 3, 4]]
  examples:
    optimized-by-paddle-3:
      release: '3.3'
      x: {values: [[[1.0, 2.0]]]}
      attrs: {axis: [1, 0], fused_squeeze2_axes: [1], output_data_type: fp32}
      expect: {out: [[1.0], [2.0]]}
