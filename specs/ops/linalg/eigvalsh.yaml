version: 2
op: eigvalsh
summary: The rising eigenvalues of each symmetric or Hermitian matrix.

inputs:
  x: {dtypes: [f32, f64, c64, c128]}
attrs:
  uplo: {type: str, default: L, only: [L, U]}
outputs:
  eigenvalues: {dtype: 'x.real.dtype if x.dtype in [c64, c128] else x.dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, uplo: UPLO, eigenvalues: Eigenvalues}

rules:
  # The real form has each eigenvalue twice.
  hermitian:
    when: x.dtype in [c64, c128]
    let:
      off_diagonal: select(row_numbers(x) == column_numbers(x), 0, x.imag)
      whole: >-
        complex(mirrored_triangle(x.real, uplo == 'U', 1),
        mirrored_triangle(off_diagonal, uplo == 'U', -1))
    eigenvalues: eigen_pairs(real_form(whole), False)[0][..., ::2]
  symmetric:
    eigenvalues: eigen_pairs(x, uplo == 'U')[0]

tests:
  call: paddle.linalg.eigvalsh(x, uplo)
  dtypes: [f32, f64]
  vary:
    x: [[1, 1], [4, 4], [3, 5, 5], [2, 1, 2, 2]]
  examples:
    hermitian:
      call: |
        z = paddle.complex(x[0], x[1])
        paddle.linalg.eigvalsh(z, 'L'), paddle.linalg.eigvalsh(z, 'U')
      x: [2, 2, 3, 3]
