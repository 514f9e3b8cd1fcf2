version: 2
op: dot
summary: The inner product of two vectors, or of each pair of rows.
targets: [ReduceSum-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
  y: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, out: Out}

let:
  last: x.rank - 1
  keep: recorded_rank(out) == x.rank    # until 2.5, the summed axis stayed

rules:
  general:
    out: ReduceSum(x * y, [last], keep_dims=keep)

tests:
  call: paddle.dot(x, y)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[5], [2, 5]]
    y: [[5], [2, 5]]
  where: x == y
  examples:
    large-integers: {dtypes: [i32], draw: {x: [10000, 20000], y: [10000, 20000]}}
    complex:
      call: paddle.as_real(paddle.dot(paddle.complex(x, y), paddle.complex(y + 1, x + x)))
      x: [2, 5]
      y: [2, 5]
    empty-rows: {x: [2, 0], y: [2, 0], dtypes: [i64], formats: [pir]}
    axis-kept:
      release: '2.4'
      x: {values: [[1, 2], [3, 4]]}
      y: {values: [[5, 6], [7, -8]]}
      expect: {out: [[17], [-11]]}
