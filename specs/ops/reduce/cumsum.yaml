version: 2
op: cumsum
summary: Running totals along an axis, or over the flattened tensor.
partwise: true
targets: [CumSum-3, Reshape-1]

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}
  axis: {type: int, default: -1}
attrs:
  flatten: {type: bool, default: false}
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  source: Reshape(x, [-1]) if flatten else x

rules:
  scalar:
    when: x.rank == 0
    out: source
  general:
    let:
      totals: CumSum(source, 0 if flatten else axis, exclusive=exclusive, reverse=reverse)
    # Paddle copies a lone element even where it should leave it out.
    out: select(exclusive and x.size == 1, source, totals)

tests:
  call:
    pir: paddle._C_ops.cumsum(x, axis, flatten, exclusive, reverse)
    legacy: >-
      legacy_op('cumsum', 'Out', X=x, axis=axis, flatten=flatten, exclusive=exclusive,
      reverse=reverse)
  dtypes: [f32, f64, i32, i64]
  fed: {axis: []}
  vary:
    x: [[5], [2, 3, 4]]
    axis: [0, -1]
  examples:
    fed-axis: {call: 'paddle.cumsum(x, axis)', x: [2, 3, 4], axis: -2, fed: {axis: [tensor, one]}}
    zero-d: {call: 'paddle.cumsum(x, axis)', x: [], vary: {axis: [null, 0]}}
    empty: {call: 'paddle.cumsum(x, axis)', x: [2, 0], vary: {axis: [null, 0, 1]}, formats: [pir]}
    large: {x: [9], dtypes: [i64], draw: {x: [-1e8, 1e8]}}
    special: {x: [2, 8], axis: -1, draw: {x: special}}
    lone-element: {x: [1, 1], vary: {exclusive: [true, false]}}
