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
    targets: [MatMul-1, Squeeze-1]
    let:                                # a vector has no transpose
      flip_x: transpose_x and x.rank > 1
      flip_y: transpose_y and y.rank > 1
    rules:
      # Under dynamic shapes, the CPU plugin cannot broadcast against weights of rank 3.
      stacked_weights:
        when: >-
          x.dtype in FLOATS and y.rank == 3 and known(y.shape)
          and x.rank in [2, 3] and not known(x.shape)
        result: Squeeze(MatMul(x, y[None], transpose_a=flip_x, transpose_b=flip_y), [0])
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

  product_plus:
    summary: Gives `alpha` times a matrix product plus `beta` times an addend, as BLAS does.
    params: [addend, x, y, alpha, beta]
    let:
      product: scaled(real_product(x, y, False, False), alpha)
    rules:
      addend_unread:                    # not even its NaNs
        when: beta == 0
        result: product
      general:
        result: product + scaled(addend, beta)
