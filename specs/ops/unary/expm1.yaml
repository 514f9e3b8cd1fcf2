version: 2
op: expm1
summary: Raises e to each value and subtracts 1, keeping the digits of small results.
extends: promoting_function
targets: [Exp-1, Tanh-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_exp(x) - 1
  real:
    let:
      half: Tanh(real * 0.5)
    out: select(abs(real) > 0.5, Exp(real) - 1, half * 2 / (1 - half))

tests:
  call: paddle.expm1(x)
  examples:
    special: {x: {shape: [16], draw: special}}
    huge: {x: {values: [88.5, 88.73]}}
    tiny: {call: paddle.expm1(x) * 1e9, x: {values: [1e-9, -3e-7, 2e-4]}}
    complex:
      call: paddle.as_real(paddle.expm1(paddle.as_complex(x)))
      dynamic: {x: [0]}
      x: [12, 2]
