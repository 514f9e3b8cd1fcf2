op: rint
summary: Rounds to the nearest whole number, and ties to the even one.
extends: unary
formats: [pir]
targets: [Round-5]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}

rules:
  whole:
    when: x.dtype in INTEGERS
    out: x
  real:
    out: Round(x, mode='half_to_even')

tests:
  call: paddle._C_ops.rint(x)
  dtypes: [f32, f64, i32, i64]
  draw: {x: halves}
