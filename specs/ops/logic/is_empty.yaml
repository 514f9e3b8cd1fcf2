version: 2
op: is_empty
summary: Whether a tensor has no elements.
extends: unary

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
outputs:
  out: {dtype: bool}

rules:
  general:
    out: as_recorded(const(x.size == 0, bool), recorded_rank(out))

tests:
  call: paddle.is_empty(x)
  dtypes: [f32, i64]
  vary:
    x: [[], [1], [2, 3], [2, 0]]
  examples:
    one-element: {release: '2.4', x: [3], expect: {out: [false]}}
