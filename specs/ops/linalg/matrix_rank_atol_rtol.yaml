version: 2
op: matrix_rank_atol_rtol
summary: How many singular values of each matrix exceed an absolute and a relative tolerance.
extends: matrix
limits:
  - The default tolerance for f64 is that of f32, in which the CPU plugin computes.

inputs:
  atol: {dtypes: [f32, f64]}
  rtol: {dtypes: [f32, f64], optional: true}
attrs:
  hermitian: {type: bool, default: false}
flags:
  narrow: The count is int32, as it was until 3.1.
outputs:
  out: {dtype: i32 if narrow else i64}

names:
  - {format: pir, since: '3.1'}
  - {format: pir, until: '3.1', sets: [narrow]}

let:
  relative: select(atol == 0, cast(rounding_floor(x), x.dtype), 0) if rtol is None else rtol

rules:
  general:
    out: numerical_rank(x, hermitian, atol, relative, i32 if narrow else i64)

tests:
  call: paddle.linalg.matrix_rank(x, hermitian=hermitian, atol=absolute, rtol=relative)
  vary:
    x: [[4, 4], [3, 5, 5]]
    absolute: [0.0, 2.5]
    relative: [null, 0.1, 0.6]
  examples:
    default-applies: {x: {values: [[1.0, 0.0], [0.0, 1.0e-8]]}}
    default-gives-way: {x: {values: [[1.0, 0.0], [0.0, 1.0e-8]]}, absolute: 1.0e-10}
    narrow:
      release: '3.0'
      x: {values: [[1.0, 0.0], [0.0, 4.0]]}
      atol: {values: 2.0}
      expect: {out: 1}
