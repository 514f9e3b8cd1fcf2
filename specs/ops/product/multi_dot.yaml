version: 2
op: multi_dot
summary: The product of a chain of matrices, of which the first and last may be vectors.
targets: [MatMul-1, Reshape-1]

inputs:
  x: {type: tensors, dtypes: [f32, f64, f16, bf16]}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  product: >-
    fold(lambda left, right: MatMul(left, right), x[1:], x[0])

rules:
  one_element:                          # until 2.5, two vectors gave [1]
    when: product.rank == 0 and recorded_rank(out) == 1
    out: Reshape(product, [1])
  general:
    out: product

tests:
  call: paddle.linalg.multi_dot(x)
  dtypes: [f32, f64]
  draw: {x: [-1, 1]}
  vary:
    x:
      - [[2, 3], [3, 4]]
      - [[3], [3, 4], [4, 2]]
      - [[2, 3], [3, 4], [4, 5], [5]]
      - [[3], [3, 4], [4]]
  examples:
    one-element:
      release: '2.4'
      x: [{values: [1, 2], dtype: f32}, {values: [3, -4], dtype: f32}]
      expect: {out: [-5]}
