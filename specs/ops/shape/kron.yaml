version: 2
op: kron
summary: The Kronecker product, in which each element of x scales a copy of y.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
  y: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  sizes: zip([1] * (y.rank - x.rank) + x.shape, [1] * (x.rank - y.rank) + y.shape)
  blocks: Reshape(x, sum([[outer, 1] for outer, _ in sizes], []))
  cells: Reshape(y, sum([[1, inner] for _, inner in sizes], []))

rules:
  general:
    out: Reshape(blocks * cells, [prod(pair) for pair in sizes])

tests:
  call: paddle.kron(x, y)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[], [3], [2, 3], [2, 1, 3, 2]]
    y: [[], [2], [4, 2], [2, 3, 2]]
  examples:
    complex:
      call: paddle.as_real(paddle.kron(paddle.as_complex(x), paddle.as_complex(y)))
      x: [2, 3, 2]
      y: [4, 2]
      dynamic: {x: [0], y: [0]}
      formats: [pir]
