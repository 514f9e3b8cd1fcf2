version: 2
op: spectral_norm
summary: Divides a weight by its largest singular value, as power iteration estimates it.
targets: [MatMul-1, Reshape-1, Transpose-1]

inputs:
  weight: {dtypes: [f32, f64]}
  u: {dtypes: [f32, f64]}
  v: {dtypes: [f32, f64]}
attrs:
  dim: {type: int, default: 0}
  power_iters: {type: int, default: 1}
  eps: {type: float, default: 1e-12}
outputs:
  out: {dtype: weight.dtype}

names:
  - {format: pir}
  - {format: legacy, weight: Weight, u: U, v: V, out: Out}

let:
  rows_first: Transpose(weight, [dim] + [axis for axis in range(weight.rank) if axis != dim])
  matrix: Reshape(rows_first, [0, -1], special_zero=True)
  left, right: >-
    fold(lambda pair, _: power_step(matrix, pair[0], eps), range(power_iters),
    [Reshape(vector, [-1]) for vector in [u, v]])

rules:
  general:
    out: weight / MatMul(left, MatMul(matrix, right))

macros:
  power_step:
    summary: Better estimates of the first left and right singular vectors.
    params: [matrix, left, eps]
    targets: [MatMul-1, ReduceL2-4]
    let:
      row: MatMul(left, matrix)
      right: row / (ReduceL2(row, [0], keep_dims=False) + eps)
      column: MatMul(matrix, right)
    rules:
      general:
        result: '[column / (ReduceL2(column, [0], keep_dims=False) + eps), right]'

tests:
  call:
    pir: paddle._C_ops.spectral_norm(weight, u, v, dim, power_iters, eps)
    legacy: >-
      legacy_op('spectral_norm', 'Out', Weight=weight, U=u, V=v, dim=dim, power_iters=power_iters,
      eps=eps)
  weights: [u, v]
  dynamic: {weight: []}
  vary:
    weight: [[3, 8], [3, 2, 2, 2], [4, 3, 2]]
    u: [[3]]
    v: [[8]]
    dim: [0, 1]
    power_iters: [0, 1, 3]
    eps: [1e-12, 0.5]
  where: weight[dim] == 3
  examples:
    fed-vectors: {weights: [], dynamic: {weight: [], u: [], v: []}, power_iters: 1}
