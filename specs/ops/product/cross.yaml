version: 2
op: cross
summary: The cross product of vectors of three elements along an axis.
targets: [Gather-8]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
  y: {dtypes: [f32, f64, i32, i64, f16, bf16, c64, c128]}
attrs:
  axis: {type: int, default: 9}         # 9 stands for the first axis of size 3
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, y: Y, axis: dim, out: Out}

let:
  first_of_three: >-
    fold(lambda later, index: select(x.shape[index] == 3, index, later),
    range(x.rank - 1)[::-1], x.rank - 1)
  along: first_of_three if axis == 9 else axis

rules:
  general:
    out: >-
      Gather(x, [1, 2, 0], along) * Gather(y, [2, 0, 1], along)
      - Gather(x, [2, 0, 1], along) * Gather(y, [1, 2, 0], along)

tests:
  call: paddle.cross(x, y, axis)
  dtypes: [f32, f64, i32, i64]
  dynamic: {x: [0], y: [0]}
  vary:
    x: [[2, 3], [3, 3], [2, 3, 4, 3]]
    y: [[2, 3], [3, 3], [2, 3, 4, 3]]
    axis: [9, 1, -1]
  where: x == y
  examples:
    batch-of-three: {x: [3, 3], y: [3, 3], axis: 9}
    batch-of-two: {x: [2, 3, 3], y: [2, 3, 3], axis: 9}
    only-the-last-of-three: {x: [2, 2, 3], y: [2, 2, 3], axis: 9}
    complex:
      call: paddle.as_real(paddle.cross(paddle.complex(x, y), paddle.complex(y + 1, x + x), 1))
      formats: [pir]
