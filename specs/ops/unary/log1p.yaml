version: 2
op: log1p
summary: The natural logarithm of one more than each value, keeping the digits of small ones.
extends: promoting_function

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_log(x + 1)
  real:
    out: log_one_plus(real)

tests:
  call: paddle.log1p(x)
  draw: {x: [-1, 3]}
  examples:
    special: {x: {shape: [16], draw: special}}
    near-the-pole: {x: {values: [-0.99999994, -0.9999]}}
    tiny: {call: paddle.log1p(x) * 1e9, x: {values: [1e-9, -3e-7, 2e-4]}}
    complex:
      call: paddle.as_real(paddle.log1p(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
