version: 2
op: log2
summary: The logarithm to base 2.
extends: promoting_function
targets: [Log-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_log(x) * 1.4426950408889634
  real:
    out: Log(real) * 1.4426950408889634

tests:
  call: paddle.log2(x)
  draw: {x: [0, 50]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.log2(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
