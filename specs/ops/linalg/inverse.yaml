version: 2
op: inverse
summary: The inverse of each matrix.
targets: [Inverse-14]
limits:
  - A singular matrix, on which Paddle raises an error, gives meaningless values.

inputs:
  x: {dtypes: [f32, f64, c64, c128]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: Input, out: Output}

rules:
  complex_entries:
    when: x.dtype in [c64, c128]
    out: complex_form(Inverse(real_form(x)), x.shape[-1])
  real_entries:
    out: Inverse(x)

tests:
  # The added matrix keeps the sum far from singular, and makes it need pivoting.
  call: paddle.linalg.inv(x + base.astype(x.dtype))
  dtypes: [f32, f64]
  vary:
    x: [[3, 3], [2, 3, 3], [2, 1, 3, 3]]
    base: [{values: [[0, 12, 0], [0, 0, -12], [12, 0, 0]]}]
  examples:
    zeros-on-the-diagonal:
      call: paddle.linalg.inv(x)
      x: {values: [[0.0, 2.0, 0.0], [0.0, 0.0, -4.0], [0.5, 0.0, 0.0]]}
    one-by-one: {call: paddle.linalg.inv(x), x: {shape: [3, 1, 1], draw: nonzero}}
    complex:
      call: paddle.as_real(paddle.linalg.inv(paddle.complex(x + base.astype(x.dtype), x[::-1])))
      formats: [pir]
      x: [2, 3, 3]
