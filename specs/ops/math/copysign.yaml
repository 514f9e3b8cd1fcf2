version: 2
op: copysign
summary: The magnitude of each element with the sign of its counterpart.
extends: binary

names:
  - {format: legacy, x: x, y: y, out: out, since: '3.0'}

rules:
  real:
    when: x.dtype in FLOATS
    out: abs(left) * sign_factor(right)
  integer:
    out: select(right < 0, -abs(left), abs(left))

limits:
  - OpenVINO cannot read the sign of a NaN, so every NaN counts as positive.

tests:
  call: paddle.copysign(x, y)
  formats: [pir]
  dtypes: [f32, f64, i32, i64, i8]
  examples:
    special: {x: [8, 1], y: [8], draw: {x: special, y: special}}
    signed-zeros:
      call: 1 / paddle.copysign(x, y)
      x: {values: [[2.0], [0.0], [-0.0]]}
      y: {values: [0.0, -0.0, -1.0]}
    legacy-file:
      release: '3.0'
      op: legacy copysign
      x: {values: [2.0, -3.0]}
      y: {values: [-1.0, 1.0]}
      expect: {out: [-2, 3]}
