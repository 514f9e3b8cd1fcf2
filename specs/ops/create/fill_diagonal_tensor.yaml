version: 2
op: fill_diagonal_tensor
summary: Sets a diagonal of the matrices that two axes span to the last axis of another tensor.
partwise: true
targets: [Reshape-1, Transpose-1]

inputs:
  x: {dtypes: any}
  y: {dtypes: any}
attrs:
  offset: {type: int, default: 0}
  dim1: {type: int, default: 0}
  dim2: {type: int, default: 1}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  order: matrix_axes_last(x.rank, dim1, dim2)
  matrices: Transpose(x, order)
  rows, columns: matrices.shape[-2:]
  # For one matrix Paddle passes [1, length].
  values: Reshape(y, [-1]) if x.rank == 2 else y

rules:
  general:
    out: order_undone(write_diagonal(values, offset, rows, columns, matrices), order)

tests:
  call: paddle.diagonal_scatter(x, y, offset, dim1, dim2)
  dtypes: [f32, f64, i32, i64, bool]
  dynamic: {x: [], y: []}               # Paddle's Python code compares the shapes
  vary:
    x: [[3, 5], [5, 2, 3]]
    y: [[3], [2], [2, 3], [2, 2]]
    offset: [0, 1, -1]
    dim1: [0, -1]
    dim2: [0, -1]
  where: dim1 != dim2 and list(np.diagonal(np.zeros(x), offset, dim1, dim2).shape) == y
  examples:
    dynamic:
      call: paddle._C_ops.fill_diagonal_tensor(x, y, 1, 2, 0)
      formats: [pir]
      x: [5, 2, 3]
      y: [2, 3]
      dynamic: {x: [0, 1, 2], y: [0, 1]}
