version: 2
op: sign
summary: Gives -1, 0 or 1 by the sign of each value, or the direction of a complex one.
extends: unary
targets: [Sign-1]

inputs:
  x: {dtypes: [f16, f32, f64, u8, i8, i16, i32, i64, c64, c128]}

rules:
  complex:
    when: x.dtype in [c64, c128]
    let:
      size: abs(x)
    out: x / select(size == 0, 1, size)
  real:
    out: Sign(x)

tests:
  call: paddle.sign(x)
  dtypes: [f32, f64, i8, i16, i32, i64]
  draw: {x: halves}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle._C_ops.sign(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: {values: [[3.0, -4.0], [0.0, 0.0], [-2.0, 0.0]]}
