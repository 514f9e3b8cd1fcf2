version: 2
op: heaviside
summary: 1 for positive elements, 0 for negative ones and NaN, and the counterpart for zeros.
extends: binary

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
  y: {dtypes: [i32, i64, f16, bf16, f32, f64]}

flags:
  swaps: Paddle 2 swaps the operands where the first has fewer axes.

names:
  - {format: legacy, op: elementwise_heaviside, until: '3.0', sets: [swaps]}
  - {format: legacy, op: elementwise_heaviside, since: '3.0'}

let:
  tested, at_zero: '[right, left] if swaps and x.rank < y.rank else [left, right]'

rules:
  general:
    out: select(tested == 0, at_zero, cast(tested > 0, x.dtype))

tests:
  call: paddle.heaviside(x, y)
  draw: {x: repeating}
  examples:
    lower-rank: {x: [4], y: [3, 1]}
    lower-rank-in-a-newer-legacy-file:
      release: '3.0'
      op: legacy elementwise_heaviside
      x: {values: [0.0, 2.0]}
      y: {values: [[0.5, -1.0]]}
      expect: {out: [[0.5, 1.0]]}
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
