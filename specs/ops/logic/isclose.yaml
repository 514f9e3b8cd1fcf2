version: 2
op: isclose
summary: Where an element is within an absolute plus a relative tolerance of its counterpart.
extends: closeness

rules:
  general:
    out: close_to(x, y, rtol, atol, equal_nan)

tests:
  call: paddle.isclose(x, y, rtol, atol, equal_nan)
  vary:
    x: [[], [5, 8]]
    y: [[], [5, 8]]
    rtol: [0.0, 0.75]
    atol: [0.0, 1.25]
  where: x == y
  examples:
    special:
      x: {values: [.nan, .nan, 1.0, .inf, .inf, .inf, 1.0, 0.0]}
      y: {values: [.nan, 1.0, .nan, .inf, -.inf, 1.0, .inf, 1e-16]}
      vary: {rtol: [0.0, 0.5], equal_nan: [false, true]}
    complex:
      call: paddle.isclose(paddle.complex(x, y), paddle.complex(y, x + 1), 0.75, 0.5, equal_nan)
      x: [40]
      y: [40]
      vary: {equal_nan: [false, true]}
    complex-nan:
      call: paddle.isclose(paddle.as_complex(x), paddle.as_complex(y), 0.5, 0.5, equal_nan)
      dynamic: {x: [0], y: [0]}
      x: {values: [[.nan, 1.0], [1.0, .nan], [1.0, 1.0], [9.0, 1.0]]}
      y: {values: [[1.0, .nan], [1.0, 1.0], [.nan, 1.0], [1.0, 1.0]]}
      vary: {equal_nan: [false, true]}
    fed-tolerances:
      call: paddle._C_ops.isclose(x, y, rtol, atol, False)
      formats: [pir]
      x: [40]
      y: [40]
      rtol: {values: 0.5, dtype: f64}
      atol: {values: 1.0, dtype: f64}
