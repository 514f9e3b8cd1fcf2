version: 2
op: logical_not
summary: Where an element is zero.
extends: unary
targets: [LogicalNot-1]

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

rules:
  general:
    out: LogicalNot(truth_of(x))

tests:
  call: paddle.logical_not(x)
  draw: {x: repeating}
  dtypes: [bool, f32, i8, i64]
  examples:
    special: {x: [8], dtypes: [f32], draw: {x: special}}
    complex:
      call: paddle.logical_not(paddle.complex(x, y))
      formats: [pir]
      dtypes: [f32]
      x: {values: [0.0, 0.0, 1.0]}
      y: {values: [0.0, 1.0, 0.0]}
