version: 2
op: angle
summary: The angle of each number from the positive real axis.

inputs:
  x: {dtypes: [f32, f64, c64, c128]}
flags:
  drops_nan: Until 3.1 a real NaN had the angle 0.
outputs:
  out: {dtype: 'x.real.dtype if x.dtype in [c64, c128] else x.dtype'}

names:
  - {format: pir, since: '3.1'}
  - {format: pir, until: '3.1', sets: [drops_nan]}
  - {format: legacy, since: '3.1', x: X, out: Out}
  - {format: legacy, until: '3.1', x: X, out: Out, sets: [drops_nan]}

rules:
  complex_numbers:
    when: x.dtype in [c64, c128]
    out: cast(polar_angle(cast(x.imag, f32), cast(x.real, f32)), x.real.dtype)
  real_numbers:
    let:
      angles: select(x < 0, const(PI, x.dtype), 0)
    out: angles if drops_nan else select(x == x, angles, x)

tests:
  call: paddle.angle(paddle.complex(x[0], x[1]))
  dtypes: [f32, f64]
  vary:
    x: [[2], [2, 3, 4]]
  examples:
    on-the-axes:
      x:
        values:
          - [0.0, 2.0, -2.0, -2.0, 0.0, 0.0, -0.0, .inf, -.inf, .nan]
          - [0.0, 0.0, 0.0, -0.0, 3.0, -3.0, 0.0, .inf, 1.0, 0.0]
    real: {call: paddle.angle(x), x: {values: [-2.0, -0.0, 0.0, 3.0, .nan]}}
    nan-in-early-pir:
      release: '3.0'
      op: pir angle
      x: {values: [.nan, 1.0]}
      expect: {out: [0.0, 0.0]}
    nan-in-late-legacy:
      release: '3.1'
      op: legacy angle
      x: {values: [.nan, 1.0]}
      expect: {out: [.nan, 0.0]}
