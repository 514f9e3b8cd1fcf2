version: 2
op: increment
summary: Adds a fixed step to a tensor of one element.
extends: unary

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
attrs:
  value: {type: float, default: 1.0}

names:
  - {format: legacy, value: step}

rules:
  general:
    out: x + (value if x.dtype in FLOATS else int(value))

tests:
  call:
    pir: paddle._C_ops.increment(x, value)
    legacy: paddle.increment(paddle.assign(x), value)
  dynamic: {x: []}
  vary: {x: [[], [1]], value: [1.0, -2.5]}
  examples:
    large-integer: {x: {values: [16777217], dtype: i64}, value: 2.0}
