version: 2
op: swiglu
summary: Multiplies the SiLU of x by y. Without y, the two are the halves of x's last axis.
targets: [Split-1, Swish-4]

inputs:
  x: {dtypes: [f16, f32, f64]}
  y: {dtypes: [f16, f32, f64], optional: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, since: 3.0}

let:
  gate, value: Split(x, -1, num_splits=2) if y is None else [x, y]

rules:
  general:
    out: Swish(gate) * value

tests:
  formats: [pir]
  call: paddle._C_ops.swiglu(x, y)
  dtypes: [f32, f64]
  vary: {x: [[6], [2, 3, 4]], y: [[6], [2, 3, 4]]}
  where: x == y
  examples:
    halves: {call: 'paddle._C_ops.swiglu(x, None)', x: [2, 3, 8], dynamic: {x: [0, 1]}}
    legacy:
      release: 3.3
      op: legacy swiglu
      x: {values: [1.0, -2.0]}
      y: {values: [2.0, 3.0]}
      expect: {out: [1.4621172, -0.7152175]}
