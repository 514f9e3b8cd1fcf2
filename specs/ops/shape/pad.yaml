version: 2
op: pad
summary: Adds cells of one value before and after every axis.
targets: [Pad-12]

inputs:
  x: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
  pad_value: {type: number, default: 0.0}
attrs:
  paddings: {type: ints}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  fill: float(pad_value) if x.dtype in [c64, c128] else const(pad_value, x.dtype)

rules:
  unchanged:
    when: not any(paddings)
    out: x
  general:
    out: Pad(x, paddings[::2], paddings[1::2], fill, pad_mode='constant')

tests:
  call: F.pad(x, paddings, value=pad_value)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[2, 3], [3, 1, 2]]
    paddings: [[1, 0, 2, 3], [0, 0, 0, 0], [0, 1, 2, 0, 1, 1]]
    pad_value: [0.0, -1.5]
  where: len(paddings) == 2 * len(x)
  examples:
    infinite: {pad_value: -.inf}
    large: {x: {shape: [2, 3], dtype: i64, draw: large}}
    empty: {x: [0, 3], pad_value: 2.0, formats: [pir]}
    complex:
      call: paddle.as_real(F.pad(paddle.as_complex(x), [1, 2], value=1.5))
      x: [3, 2]
      dynamic: {x: [0]}
