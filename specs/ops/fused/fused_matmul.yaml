version: 2
op: fused_matmul
summary: A matrix product with the reshaping, scaling, sum and activation that were fused into it.
targets: [Reshape-1, Transpose-1]

inputs:
  x: {dtypes: [f32, bf16]}
  y: {dtypes: [f32, bf16]}
  residual_data: {dtypes: [f32, bf16], optional: true}
attrs:
  trans_x: {type: bool, default: false}
  trans_y: {type: bool, default: false}
  matmul_alpha: {type: float, default: 1.0}
  fuse_activation: {type: str, default: ''}
  fuse_alpha: {type: float, default: 0.0}
  fuse_beta: {type: float, default: 0.0}
  fused_output_scale: {type: float, default: 1.0}
  fused_reshape_x: {type: ints, default: []}
  fused_transpose_x: {type: ints, default: []}
  fused_reshape_y: {type: ints, default: []}
  fused_transpose_y: {type: ints, default: []}
  fused_reshape_out: {type: ints, default: []}
  fused_transpose_out: {type: ints, default: []}
  scale_in_eltwise: {type: float, default: 0.0, only: [0.0]}
  alpha: {type: float, optional: true, ignore: Left over from the operator that this replaced.}
  transpose_X: {type: bool, optional: true, ignore: Left over too.}
  transpose_Y: {type: bool, optional: true, ignore: Left over too.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, unregistered: Only the optimizer knows it.}
  - {format: legacy, x: X, y: Y, residual_data: ResidualData, fused_reshape_x: fused_reshape_X,
     fused_transpose_x: fused_transpose_X, fused_reshape_y: fused_reshape_Y,
     fused_transpose_y: fused_transpose_Y, fused_reshape_out: fused_reshape_Out,
     fused_transpose_out: fused_transpose_Out, scale_in_eltwise: Scale_in_eltwise, out: Out}

let:
  left, right: >-
    [Transpose(Reshape(z, shape, special_zero=True), order) if shape and order else z
    for z, shape, order in [[x, fused_reshape_x, fused_transpose_x],
    [y, fused_reshape_y, fused_transpose_y]]]
  product: matrix_product(left, right, trans_x, trans_y) * matmul_alpha
  merged: >-
    Reshape(Transpose(product, fused_transpose_out), fused_reshape_out, special_zero=True)
    if fused_reshape_out and fused_transpose_out else product
  summed: merged if residual_data is None else merged + residual_data

rules:
  misplaced_residual:
    when: residual_data is not None and fused_reshape_out and fused_transpose_out
    refuse: >-
      Paddle adds its residual in another order than the layers that were fused did; convert the
      model as it was exported
  general:
    out: activated(summed, fuse_activation, fuse_alpha, fuse_beta) * fused_output_scale

tests:
  call: >-
    legacy_op('fused_matmul', 'Out', X=x, Y=y, ResidualData=residual_data, trans_x=trans_x,
    trans_y=trans_y, matmul_alpha=matmul_alpha, fuse_activation=fuse_activation,
    fused_output_scale=fused_output_scale, use_mkldnn=True)
  formats: [legacy]
  dtypes: [f32]
  vary:
    x: [[2, 4, 4]]
    y: [[2, 4, 4], [4, 4]]
    residual_data: [null, [2, 4, 4]]
    matmul_alpha: [1.0, 0.5]
    fuse_activation: ['', tanh]
    fused_output_scale: [1.0, -3.0]
  examples:
    heads:
      call: >-
        legacy_op('fused_matmul', 'Out', X=x, Y=y, trans_y=True,
        fused_reshape_X=[0, 0, 2, 4], fused_transpose_X=[0, 2, 1, 3], fused_reshape_Y=[0, 0, 2, 4],
        fused_transpose_Y=[0, 2, 1, 3], fused_transpose_Out=[0, 2, 1, 3],
        fused_reshape_Out=[0, 0, 10], use_mkldnn=True)
      x: [2, 3, 8]
      y: [2, 5, 8]
      dynamic: {x: [0], y: [0]}
    residual-after-merged-heads:
      release: '2.6'
      x: [1, 2, 3, 4]
      y: [1, 2, 4, 5]
      residual_data: [1, 3, 10]
      attrs: {fused_transpose_Out: [0, 2, 1, 3], fused_reshape_Out: [0, 0, 10]}
      refused: in another order
    optimized-by-paddle-3:
      release: '3.3'
      x: {values: [[1.0, 2.0]]}
      y: {values: [[3.0, -3.0], [1.0, 1.0]]}
      residual_data: {values: [1.0, 1.0]}
      attrs: {matmul_alpha: 2.0, fuse_activation: relu}
      expect: {out: [[11.0, 0.0]]}
