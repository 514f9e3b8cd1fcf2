version: 2
op: rint
summary: Rounds to the nearest whole number, and ties to the even one.
extends: unary
targets: [Round-5]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}

names:
  - {format: legacy, since: 3.0, x: x, out: out}

rules:
  whole:
    when: x.dtype in INTEGERS
    out: x
  real:
    out: Round(x, mode='half_to_even')

tests:
  formats: [pir]
  call: paddle._C_ops.rint(x)
  dtypes: [f32, f64, i32, i64]
  draw: {x: halves}
  examples:
    legacy:
      release: 3.3
      op: legacy rint
      x: {values: [0.5, 1.5, -2.7]}
      expect: {out: [0.0, 2.0, -3.0]}
