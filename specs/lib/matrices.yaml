version: 2
# A matrix is the last two axes of a tensor, and the axes before them are a batch.
macros:
  row_numbers:
    summary: The number of each row, as a column that broadcasts against the matrix.
    params: [a]
    rules:
      general:
        result: count_up(a.shape[-2], i64)[:, None]

  column_numbers:
    summary: The number of each column.
    params: [a]
    rules:
      general:
        result: count_up(a.shape[-1], i64)

  transposed:
    summary: Exchanges rows and columns.
    params: [a]
    targets: [Transpose-1]
    rules:
      general:
        result: Transpose(a, [*range(a.rank - 2), a.rank - 1, a.rank - 2])

  identities:
    summary: An identity matrix of some size for each matrix of `a`.
    params: [a, rows, columns]
    targets: [Broadcast-3]
    rules:
      general:
        result: >-
          Broadcast(cast(diagonal_offsets(rows, columns) == 0, a.dtype),
          [*a.shape[:-2], rows, columns])

  main_diagonal:
    summary: The entries on the diagonal of a matrix that is not wider than tall.
    params: [a]
    targets: [ReduceSum-1]
    rules:
      general:
        result: ReduceSum(select(row_numbers(a) == column_numbers(a), a, 0), [-2], keep_dims=False)

  mirrored_triangle:
    summary: Fills the other triangle of a square matrix from its upper or lower one.
    params: [a, upper, sign]
    let:
      offsets: diagonal_offsets(a.shape[-2], a.shape[-1])
    rules:
      general:
        result: select(offsets >= 0 if upper else offsets <= 0, a, transposed(a) * sign)

  matrix_magnitude:
    summary: A divisor that brings the largest entry to 1, so that squares stay in range.
    params: [a]
    targets: [ReduceMax-1]
    let:
      largest: ReduceMax(abs(a), [-2, -1], keep_dims=True)
    rules:
      general:
        result: select(largest > 0, largest, 1)

  real_form:
    summary: The real matrix of twice the size that adds and multiplies as a complex one does.
    params: [a]
    targets: [Concat-1]
    rules:
      general:
        result: Concat(Concat(a.real, -a.imag, axis=-1), Concat(a.imag, a.real, axis=-1), axis=-2)

  complex_form:
    summary: Undoes `real_form` for a square matrix of a given size.
    params: [a, size]
    rules:
      general:
        result: complex(a[..., :size, :size], a[..., size:, :size])

signatures:
  matrix:
    summary: An operator on a batch of matrices.
    inputs:
      x: {dtypes: [f32, f64]}
