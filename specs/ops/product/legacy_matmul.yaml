version: 2
op: legacy_matmul
summary: The first matrix product, which scales its result and transposes vectors too.
targets: [MatMul-1, Reshape-1, Squeeze-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
  y: {dtypes: [f32, f64, f16, bf16]}
attrs:
  transpose_x: {type: bool, default: false}
  transpose_y: {type: bool, default: false}
  alpha: {type: float, default: 1.0}
  head_number: {type: int, default: 1, only: [1]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: matmul
    x: X
    y: Y
    transpose_x: transpose_X
    transpose_y: transpose_Y
    out: Out

let:
  left: x[None] if x.rank == 1 else x
  right: y[:, None] if y.rank == 1 else y
  product: MatMul(left, right, transpose_a=transpose_x, transpose_b=transpose_y) * alpha
  added_axes: >-
    ([-2] if x.rank == 1 and not transpose_x else [])
    + ([-1] if y.rank == 1 and not transpose_y else [])

rules:
  matrices:
    when: not added_axes
    out: product
  one_element:                          # until 2.5, two vectors gave [1]
    when: len(added_axes) == product.rank and recorded_rank(out) == 1
    out: Reshape(product, [1])
  with_vector:
    out: Squeeze(product, added_axes)

tests:
  call: >-
    legacy_op('matmul', 'Out', X=x, Y=y, transpose_X=transpose_x, transpose_Y=transpose_y,
    alpha=alpha)
  formats: [legacy]
  dtypes: [f32, f64]
  vary:
    x: [[3], [2, 3], [3, 2], [5, 2, 3]]
    y: [[3], [3, 4], [4, 3], [5, 3, 4]]
    alpha: [1.0, -0.5]
  where: >-
    ([1] + x)[-2 if transpose_x else -1]
    == (y + [1] if len(y) == 1 else y)[-1 if transpose_y else -2]
  examples:
    outer-product: {x: [2], y: [3], transpose_x: true, transpose_y: true}
    two-vectors: {x: [3], y: [3], transpose_x: false, transpose_y: false}
    one-element:
      release: '2.4'
      x: {values: [1, 2, 3], dtype: f32}
      y: {values: [4, 5, -6], dtype: f32}
      alpha: 0.5
      expect: {out: [-2]}
    translated:                         # only translating a legacy file writes it in PIR
      release: '3.0'
      x: {values: [[1, 2, 3]], dtype: f32}
      y: {values: [[4, 5, -6], [1, 0, 1]], dtype: f32}
      transpose_y: true
      alpha: 0.5
      expect: {out: [[-2, 2]]}
