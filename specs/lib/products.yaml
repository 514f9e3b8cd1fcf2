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
      integers:
        result: integer_product(mirrored(x) if flip_x else x, y if flip_y else mirrored(y))

  integer_product:
    summary: >-
      Multiplies each row of `x` with each row of `y`. The CPU plugin's MatMul would round
      integers above 2^24.
    params: [x, y]
    rules:
      with_vector:
        when: x.rank == 1 or y.rank == 1
        result: integer_total(x * y)
      matrices:
        result: integer_total(x[..., None, :] * y[..., None, :, :])

  integer_total:
    summary: Adds integers along the last axis, which ReduceSum would do in f32.
    params: [terms]
    targets: [CumSum-3, Pad-12]
    let:                                # one more zero, in case there are no terms
      padded: Pad(terms, [0] * terms.rank, [0] * (terms.rank - 1) + [1], pad_mode='constant')
    rules:
      general:
        result: CumSum(padded, terms.rank - 1, exclusive=False, reverse=False)[..., -1]

  mirrored:
    summary: Swaps the last two axes, if there are two.
    params: [x]
    targets: [Transpose-1]
    rules:
      general:
        result: x if x.rank < 2 else Transpose(x, [*range(x.rank - 2), x.rank - 1, x.rank - 2])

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
