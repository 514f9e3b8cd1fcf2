version: 2
op: log10
summary: The logarithm to base 10.
extends: promoting_function
targets: [Log-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_log(x) * 0.4342944819032518
  real:
    out: Log(real) * 0.4342944819032518

tests:
  call: paddle.log10(x)
  draw: {x: [0, 50]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.log10(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
