op: cast
summary: Converts to another dtype. Reals round toward zero, and all but zero become true.

inputs:
  x: {dtypes: any}
attrs:
  dtype: {type: dtype}
  in_dtype: {type: dtype, optional: true, ignore: The input has its own dtype.}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, dtype: out_dtype, out: Out}

rules:
  to_boolean:
    when: dtype == bool and x.dtype != bool
    out: x != 0
  general:
    out: cast(x, dtype)

tests:
  call: paddle.cast(x, dtype)
  vary:
    x: [[], [2, 5]]
    dtype: [f32, f64, i32, i64, bool]
  examples:
    fractions-are-true: {x: {values: [0.0, 0.25, -0.5, 256.0]}, dtype: bool}
