version: 2
op: cholesky
summary: The triangular factor of each positive definite matrix, of which one triangle is read.
extends: matrix
limits:
  - A matrix that is not positive definite, on which Paddle raises an error, gives NaN.

attrs:
  upper: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

macros:
  cholesky_step:
    summary: Finishes column k of the lower factor, and takes it out of the later columns.
    params: [a, k]
    targets: [Sqrt-1]
    let:
      column: a[..., k]
      factor: select(column_numbers(a) >= k, column / Sqrt(column[..., k, None]), 0)
    rules:
      general:
        result: >-
          select(column_numbers(a) == k, factor[..., None],
          a - factor[..., None] * factor[..., None, :])

let:
  lower: >-
    loop(lambda k, state: cholesky_step(state, k), x.shape[-1], transposed(x) if upper else x)

rules:
  general:
    out: transposed(lower) if upper else lower

tests:
  call: paddle.linalg.cholesky(x + base.astype(x.dtype), upper)
  vary:
    x: [[3, 3], [2, 3, 3], [2, 1, 3, 3]]
    base: [{values: [[12, 0, 0], [0, 10, 0], [0, 0, 15]]}]
  examples:
    one-by-one: {base: {values: [[4]]}, x: [2, 1, 1]}
