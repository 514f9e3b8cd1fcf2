version: 2
op: amax
summary: The largest element along some axes. Only its gradient differs from that of `max`.
extends: reduction

inputs:
  x: {dtypes: [u8, i8, i16, i32, i64, f16, bf16, f32, f64]}

flags:
  spreads_nan: Since 3.0 one NaN makes the result NaN. Before, that depended on where it stood.

names:
  - {format: pir, operands: [x], sets: [spreads_nan]}
  - {format: legacy, op: reduce_amax, until: '3.0'}
  - {format: legacy, op: reduce_amax, since: '3.0', sets: [spreads_nan]}

rules:
  general:
    out: laid_out(extreme_over(source, axes, keep, True, spreads_nan), layout)

tests:
  call: paddle.amax(x, axis, keepdim)
  fed: {axis: []}
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [1.0, 3.0]}
      expect: {out: [3]}
    large: {x: [6, 9], axis: [1], dtypes: [i32, i64], draw: {x: [2147483000, 2147483647]}}
    large-negative: {x: [6, 9], axis: [0], dtypes: [i64], draw: {x: [-2147483647, -2147483000]}}
    infinities:
      x: {values: [[-.inf, -.inf], [.inf, .inf], [.inf, -.inf], [-3.4028234e38, -.inf]]}
      axis: [1]
    nan: {x: {values: [[.nan, 1.0], [1.0, .nan], [.inf, -.inf]]}, axis: [1], formats: [pir]}
    nan-in-a-late-legacy-file:
      release: '3.0'
      op: legacy reduce_amax
      x: {values: [.nan, 1.0]}
      expect: {out: .nan}
    integers-in-batches:
      call: paddle.amax(x, 1) * 3
      x: [2, 3, 4]
      dtypes: [i32]
