version: 2
op: cvm
summary: >-
  Turns the counts of shows and clicks that start each row into the logarithms of shows and of the
  click rate, or drops them.
targets: [Concat-1, Log-1]

inputs:
  x: {dtypes: [f32, f64]}
  cvm: {dtypes: [f32, f64], ignore: Only the gradient reads it.}
attrs:
  use_cvm: {type: bool, default: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, cvm: CVM, out: Y}

rules:
  dropped:
    when: not use_cvm
    out: x[:, 2:]
  logarithms:
    let:
      shows: Log(x[:, :1] + 1)
    out: Concat(shows, Log(x[:, 1:2] + 1) - shows, x[:, 2:], axis=1)

tests:
  call:
    pir: paddle._C_ops.cvm(x, cvm, use_cvm)
    legacy: legacy_op('cvm', 'Y', X=x, CVM=cvm, use_cvm=use_cvm)
  draw: {x: positive}
  dynamic: {x: [0], cvm: [0]}
  vary: {x: [[3, 5], [3, 3]], cvm: [[3, 2]]}
