version: 2
op: fill_diagonal
summary: Sets a diagonal to one value. With `wrap` it starts again, a row later, in a tall matrix.
extends: unary
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
attrs:
  value: {type: float, default: 0.0}
  offset: {type: int, default: 0}
  wrap: {type: bool, default: false}

let:
  columns: x.shape[-1]
  indices: >-
    [Reshape(count_up(size, i64), [-1] + [1] * (x.rank - 1 - i))
    for i, size in enumerate(x.shape)]
  step: indices[0] % (columns + 1)
  on_diagonal: >-
    fold(lambda mask, index: mask & (index == step), indices[1:-1] + [indices[-1] - offset],
    step < columns)
  # Without `wrap` Paddle looks at one square's worth of elements, whatever the rank.
  chosen: on_diagonal if wrap else on_diagonal & (indices[0] < (columns if x.rank == 2 else 1))

rules:
  general:
    out: >-
      require([size == columns for size in x.shape if x.rank > 2],
      select(chosen, const(value, x.dtype), x), 'beyond two axes, all must be equally long')

tests:
  call:
    pir: paddle._C_ops.fill_diagonal(x, value, offset, wrap)
    legacy: legacy_op('fill_diagonal', 'Out', X=x, value=value, offset=offset, wrap=wrap)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[3, 5], [9, 3], [3, 3, 3]]
    value: [-2.5, 20.0]
    offset: [0, 1, -1]
  examples:
    no-cube: {x: [3, 5, 2], raises: equally long}
    tall: {x: [9, 3], offset: -1, vary: {wrap: [false, true]}}
    cube: {x: [3, 3, 3], offset: 1, vary: {wrap: [false, true]}}
