macros:
  real_product:
    summary: The matrix product of real or integer operands, as NumPy's `matmul` has it.
    params: [x, y, transpose_x, transpose_y]
    targets: [MatMul-1]
    let:                                # a vector has no transpose
      flip_x: transpose_x and x.rank > 1
      flip_y: transpose_y and y.rank > 1
    rules:
      reals:
        when: x.dtype in FLOATS
        result: MatMul(x, y, transpose_a=flip_x, transpose_b=flip_y)
      integers:                         # Paddle too multiplies them as f32
        let:
          product: MatMul(cast(x, f32), cast(y, f32), transpose_a=flip_x, transpose_b=flip_y)
        result: cast(product, x.dtype)

  flattened_product:
    summary: >-
      Multiplies by a matrix, with the axes of `x` from `first_column` on merged into one.
    params: [x, matrix, first_column]
    targets: [MatMul-1, Reshape-1]
    let:
      width: matrix.shape[0] if known(matrix.shape[0]) else -1
      rows: >-
        x if first_column == x.rank - 1
        else Reshape(x, [0] * first_column + [width], special_zero=True)
    rules:
      general:
        result: MatMul(rows, matrix, transpose_a=False, transpose_b=False)
