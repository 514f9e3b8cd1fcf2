version: 2
op: matmul
summary: The matrix product, with broadcast batches, and vectors as rows or columns.

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
  y: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
attrs:
  transpose_x: {type: bool, default: false}
  transpose_y: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: matmul_v2
    x: X
    y: Y
    transpose_x: trans_x
    transpose_y: trans_y
    out: Out

let:
  product: matrix_product(x, y, transpose_x, transpose_y)

rules:
  one_element:                          # until 2.5, two vectors gave [1]
    when: x.rank == 1 and y.rank == 1 and recorded_rank(out) == 1
    out: product[None]
  general:
    out: product

tests:
  call:
    pir: paddle.matmul(x, y, transpose_x, transpose_y)
    legacy: legacy_op('matmul_v2', 'Out', X=x, Y=y, trans_x=transpose_x, trans_y=transpose_y)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[3], [2, 3], [3, 2], [5, 1, 2, 3]]
    y: [[3], [3, 4], [4, 3], [6, 3, 4]]
  where: >-
    x[-2 if transpose_x and len(x) > 1 else -1] == 3
    and y[-1 if transpose_y or len(y) == 1 else -2] == 3
  examples:
    both-transposed:
      dtypes: [f32, i32]
      vary: {x: [[2, 3, 4], [3]], y: [[5, 3], [3]], transpose_x: [true], transpose_y: [true]}
    weights:
      vary: {x: [[2, 5, 3], [3]], y: [[3, 3], [3]], transpose_x: [false]}
      weights: [y]
    stacked-weights: {vary: {x: [[3, 3], [1, 3, 3]], y: [[5, 3, 3]]}, weights: [y]}
    tied-square-weights:
      call: >-
        [paddle.matmul(x, y), paddle.matmul(x, y, False, True), paddle.matmul(x, y.T),
        paddle.matmul(y, x, False, True), paddle.matmul(y, x, True, True),
        *[paddle.matmul(x, doubled, False, flip) for doubled in [y * 2] for flip in [False, True]]]
      vary: {x: [[2, 17]], y: [[17, 17]]}
      weights: [y]
      dynamic: {x: [0]}
    large-integers:
      call: {pir: 'paddle.matmul(x, y)', legacy: "legacy_op('matmul_v2', 'Out', X=x, Y=y)"}
      dtypes: [i32, i64]
      draw: {x: [10000, 20000], y: [10000, 20000]}
      x: [3, 1]
      y: [1, 4]
    no-rows: {call: 'paddle.matmul(x, y)', x: [0, 3], y: [3, 4], formats: [pir]}
    no-terms: {call: 'paddle.matmul(x, y)', x: [2, 0], y: [0, 4], formats: [pir]}
    complex:
      call: |
        left, right = paddle.complex(x, x + 1), paddle.complex(y - 1, y)
        paddle.as_real(paddle.matmul(left, right, False, True))
      x: [2, 3]
      y: [4, 3]
    one-element:
      release: '2.4'
      x: {values: [1, 2, 3], dtype: f32}
      y: {values: [4, 5, -6], dtype: f32}
      expect: {out: [-4]}
