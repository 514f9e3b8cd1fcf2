version: 2
op: pad3d
summary: Pads a volume with a value or with its own elements. Paddle pads images through this too.

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64, c64, c128]}
  paddings: {type: ints}                # before and after, from the last axis to the first
attrs:
  mode: {type: str, default: constant, only: [constant, reflect, replicate, circular]}
  pad_value: {type: float, default: 0.0}
  data_format: {type: str, default: NCDHW, only: [NCDHW, NDHWC]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, paddings: [Paddings, paddings], pad_value: value, out: Out}

let:
  axes: image_axes(x, data_format)
  begins: paddings[::2][::-1]
  ends: paddings[1::2][::-1]

rules:
  complex:
    when: x.dtype in [c64, c128]
    out: >-
      complex(with_border(x.real, axes, begins, ends, mode, pad_value),
      with_border(x.imag, axes, begins, ends, mode, 0))
  real:
    out: with_border(x, axes, begins, ends, mode, pad_value)

tests:
  call: F.pad(x, paddings, mode, pad_value, data_format)
  dtypes: [f32, f64, i32, i64]
  draw: {x: large}
  fed: {paddings: [tensor]}
  vary:
    x: [[2, 3, 4, 5, 4]]
    paddings: [[1, 3, 2, 0, 0, 1], [0, 0, -1, 3, 2, -1]]
    pad_value: [0.0, -2.5]
  examples:
    image:
      x: [2, 3, 4, 5]
      vary: {mode: [constant, reflect, replicate]}
      paddings: [1, 3, 2, 0]
      data_format: NCHW
      fed: {paddings: []}
    several-turns: {mode: circular, paddings: [9, 6, 0, 0, 0, 0]}
    one-sided-turns: {mode: circular, paddings: [0, 0, 1, 0, 0, 1], fed: {paddings: []}}
    fed-edges: {vary: {mode: [reflect, replicate]}, paddings: [3, -2, -1, 2, 1, 1]}
    complex:
      call: >-
        paddle.as_real(F.pad(paddle.as_complex(x), [1, 2, 0, 1, 0, 0], value=1.5,
        data_format='NCDHW'))
      dtypes: [f32]
      dynamic: {x: [0, 2]}
      x: [1, 2, 2, 3, 2, 2]
