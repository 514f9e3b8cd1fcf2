version: 2
op: log
summary: The natural logarithm.
extends: promoting_function
targets: [Log-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: complex_log(x)
  real:
    out: Log(real)

tests:
  call: paddle.log(x)
  draw: {x: [0, 50]}
  examples:
    special: {x: {shape: [16], draw: special}}
    complex:
      call: paddle.as_real(paddle.log(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: [12, 2]
    on-the-axes:                        # the sign of a zero picks the side of the cut
      call: paddle.as_real(paddle.log(paddle.as_complex(x)))
      dynamic: {x: [0]}
      formats: [pir]
      x: {values: [[2.0, 0.0], [-2.0, 0.0], [-2.0, -0.0], [0.0, 1.0], [-0.0, 0.0], [.inf, .inf]]}
