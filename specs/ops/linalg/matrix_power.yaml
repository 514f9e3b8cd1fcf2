version: 2
op: matrix_power
summary: A whole power of each matrix, or of its inverse.

inputs:
  x: {dtypes: [f32, f64, c64, c128]}
attrs:
  n: {type: int}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

macros:
  whole_matrix_power:
    summary: Squares once for each binary digit of the exponent after the first.
    params: [a, n]
    targets: [Inverse-14, MatMul-1]
    let:
      base: Inverse(a) if n < 0 else a
      digits: '[abs(n) // 2 ** place % 2 for place in range(30, -1, -1) if 2 ** place <= abs(n)]'
    rules:
      zeroth:
        when: n == 0
        result: identities(a, a.shape[-2], a.shape[-1])
      general:
        result: >-
          fold(lambda power, digit:
          MatMul(MatMul(power, power), base) if digit else MatMul(power, power),
          digits[1:], base)

rules:
  complex_entries:
    when: x.dtype in [c64, c128]
    out: complex_form(whole_matrix_power(real_form(x), n), x.shape[-1])
  real_entries:
    out: whole_matrix_power(x, n)

tests:
  call: paddle.linalg.matrix_power(x + base.astype(x.dtype), n)
  dtypes: [f32, f64]
  draw: {x: [-0.2, 0.2]}
  dynamic: {x: [], base: []}    # Paddle 3 cannot export it otherwise
  vary:
    x: [[3, 3], [2, 3, 3]]
    base: [{values: [[0, 1, 0], [0, 0, -1], [1, 0, 0]]}]
    n: [0, 1, 2, 6, 11, -1, -3]
  examples:
    any-size: {formats: [legacy], n: 0, x: [2, 3, 3], dynamic: {x: [0, 1, 2], base: [0, 1]}}
    complex:
      call: paddle.as_real(paddle.linalg.matrix_power(paddle.complex(x, x + 1), 3))
      formats: [pir]
