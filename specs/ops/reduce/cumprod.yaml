version: 2
op: cumprod
summary: Running products along an axis.
extends: unary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64, c64, c128]}
attrs:
  dim: {type: int}
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}

rules:
  scalar:
    when: x.rank == 0
    out: x
  exclusive:
    when: exclusive
    out: exclusive_scan(x, 'product', dim, reverse, 1)
  inclusive:
    out: scan([x], 'product', dim, reverse)[0]

tests:
  call:
    pir: paddle._C_ops.cumprod(x, dim, exclusive, reverse)
    legacy: paddle.cumprod(x, dim)
  dtypes: [f32, f64, i32, i64]
  draw: {x: nonzero}
  vary:
    x: [[9], [1, 3], [2, 3, 4]]
    dim: [0, -1]
  examples:
    zero-d: {x: [], formats: [pir]}
    large: {x: {values: [4099, -4099, 3, 5], dtype: i64}}
    special: {x: [4, 4], draw: {x: special}}
    empty: {x: [2, 0], vary: {dim: [0, 1]}, formats: [pir]}
    exclusive: {x: [5], exclusive: true, vary: {reverse: [false, true]}, formats: [pir]}
    complex:
      call: paddle.as_real(paddle.cumprod(paddle.complex(x, 1 - x), 1))
      x: [2, 5]
      draw: {x: unit}
    complex-exclusive:
      call: paddle.as_real(paddle._C_ops.cumprod(paddle.complex(x, 1 - x), 0, True, reverse))
      formats: [pir]
      x: [3]
      draw: {x: unit}
