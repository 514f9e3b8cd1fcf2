version: 2
op: fusion_repeated_fc_relu
summary: Several fully connected layers, each with a ReLU.
targets: [MatMul-1, Relu-1]

inputs:
  x: {dtypes: [f32, f64]}
  w: {type: tensors, dtypes: [f32, f64]}
  bias: {type: tensors, dtypes: [f32, f64]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, results: [relu_out, out]}
  - {format: legacy, x: X, w: W, bias: Bias, out: Out}

rules:
  general:
    out: 'fold(lambda rows, layer: Relu(MatMul(rows, layer[0]) + layer[1]), zip(w, bias), x)'

tests:
  call:
    pir: paddle._C_ops.fusion_repeated_fc_relu(x, w, bias)
    legacy: legacy_op('fusion_repeated_fc_relu', 'ReluOut Out', X=x, W=w, Bias=bias)[1]
  weights: [w, bias]
  dynamic: {x: [0]}
  vary:
    x: [[3, 4]]
    w: [[[4, 5], [5, 2]]]
    bias: [[[5], [2]], [[1, 5], [1, 2]]]
