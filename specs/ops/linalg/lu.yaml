version: 2
op: lu
summary: Factors each matrix into two triangles, exchanging rows for the largest pivots.
extends: matrix
targets: [ReduceMin-1]

attrs:
  pivot: {type: bool, default: true, only: [true]}    # Paddle's CPU kernel insists too
outputs:
  out: {dtype: x.dtype}
  pivots: {dtype: i32}
  infos: {dtype: i32}

names:
  - {format: pir}
  - {format: legacy, x: X, pivot: pivots, out: Out, pivots: Pivots, infos: Infos}

let:
  factors, exchanges: lu_factors(x)
  steps: exchanges.shape[-1]
  diagonal: main_diagonal(factors[..., :steps])
  first_zero: >-
    ReduceMin(select(diagonal == 0, column_numbers(diagonal), steps), [-1],
    keep_dims=x.rank == 2 and recorded_rank(infos) == 1)

rules:
  general:
    out: factors
    pivots: cast(exchanges + 1, i32)
    infos: cast(select(first_zero == steps, 0, first_zero + 1), i32)

tests:
  call: paddle.linalg.lu(x, get_infos=True)
  vary:
    x: [[1, 1], [4, 4], [2, 5, 3], [2, 1, 3, 5]]
  examples:
    singular-with-ties: {x: {values: [[1.0, 2.0, 4.0], [-1.0, -2.0, 1.0], [1.0, 2.0, 3.0]]}}
