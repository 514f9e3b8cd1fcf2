version: 2
op: cummin
summary: The smallest value so far along an axis, and where it last stood. NaN beats any number.

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64]}
attrs:
  axis: {type: int, default: -1}
  dtype: {type: dtype, default: i64}
outputs:
  out: {dtype: x.dtype}
  indices: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy}

rules:
  general:
    let:
      values, positions: running_extreme(x, 'smallest', axis, dtype)
    out: values
    indices: positions

tests:
  call: paddle.cummin(x, axis, dtype)
  dtypes: [f32, f64, i32, i64]
  draw: {x: halves}
  vary:
    x: [[17], [1, 3], [2, 3, 4]]
    axis: [0, -1, null]
    dtype: [i32, i64]
  examples:
    zero-d: {x: []}
    ties: {x: [12], draw: {x: repeating}}
    large: {x: [12], dtypes: [i64], draw: {x: [2147483600, 2147483647]}}
    special: {x: {values: [1.0, -.inf, .inf, .inf, -.inf, .nan, 0.0, .nan, 2.0]}}
