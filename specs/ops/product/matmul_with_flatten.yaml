version: 2
op: matmul_with_flatten
summary: Views each operand as a matrix, split after its first few axes, and multiplies them.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  y: {dtypes: [f32, f64, f16, bf16]}
attrs:
  x_num_col_dims: {type: int, default: 1}
  y_num_col_dims: {type: int, default: 1}
  scale_x: {type: float, default: 1.0, ignore: Only oneDNN's kernel for int8 operands reads it.}
  scale_y: {type: floats, default: [1.0], ignore: Only oneDNN's kernel for int8 operands reads it.}
  scale_out: {type: float, default: 1.0, ignore: Only oneDNN's kernel for int8 operands reads it.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: mul, x: X, y: Y, out: Out}

rules:
  by_matrix:
    when: y.rank == 2
    out: flattened_product(x, y, x_num_col_dims)
  general:
    let:
      columns: y.shape[y_num_col_dims:]
      matrix: Reshape(y, [prod(y.shape[:y_num_col_dims]), prod(columns)])
      product: flattened_product(x, matrix, x_num_col_dims)
    out: Reshape(product, x.shape[:x_num_col_dims] + columns)

tests:
  call:
    pir: paddle._C_ops.matmul_with_flatten(x, y, x_num_col_dims, y_num_col_dims)
    legacy: >-
      legacy_op('mul', 'Out', X=x, Y=y, x_num_col_dims=x_num_col_dims,
      y_num_col_dims=y_num_col_dims)
  dtypes: [f32, f64]
  dynamic: {x: [0], y: [-1]}
  vary:
    x: [[4, 6], [4, 2, 3], [4, 5, 6], [4, 5, 3, 2]]
    y: [[6, 7], [3, 2, 7], [6, 2, 7]]
    x_num_col_dims: [1, 2]
    y_num_col_dims: [1, 2]
  where: np.prod(x[x_num_col_dims:]) == 6 == np.prod(y[:y_num_col_dims])
