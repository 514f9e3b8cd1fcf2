version: 2
macros:
  matrix_product:
    summary: The matrix product, as NumPy's `matmul` has it.
    params: [x, y, transpose_x, transpose_y]
    rules:
      complex_values:
        when: x.dtype in [c64, c128]
        let:
          terms: >-
            [real_product(a, b, transpose_x, transpose_y)
            for a in [x.real, x.imag] for b in [y.real, y.imag]]
        result: from_partial_products(terms)
      real_values:
        result: real_product(x, y, transpose_x, transpose_y)

  from_partial_products:
    summary: A complex product, from real by real, real by imaginary, the reverse, and the rest.
    params: [terms]
    rules:
      general:
        result: complex(terms[0] - terms[3], terms[1] + terms[2])

  real_product:
    summary: The matrix product of real or integer operands, as NumPy's `matmul` has it.
    params: [x, y, transpose_x, transpose_y]
    targets: [MatMul-1]
    let:
      # Paddle multiplies integers as f32, and a vector has no transpose.
      a, b: '[item if x.dtype in FLOATS else cast(item, f32) for item in [x, y]]'
      product: >-
        MatMul(a, b, transpose_a=transpose_x and x.rank > 1, transpose_b=transpose_y and y.rank > 1)
    rules:
      general:
        result: cast(product, x.dtype)

  product_plus:
    summary: Gives `alpha` times a matrix product plus `beta` times an addend, as BLAS does.
    params: [addend, x, y, alpha, beta]
    targets: [MatMul-1]
    rules:
      addend_unread:                    # not even its NaNs
        when: beta == 0
        result: MatMul(x, y) * alpha
      general:
        result: MatMul(x, y) * alpha + addend * beta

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
        result: MatMul(rows, matrix)
