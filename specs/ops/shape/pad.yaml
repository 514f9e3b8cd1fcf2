version: 2
op: pad
summary: Adds cells of one value before and after every axis.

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

macros:
  bordered:
    summary: Pads a real tensor, given the two widths of each axis in turn.
    params: [x, widths, value]
    targets: [Pad-12]
    let:
      before: widths[::2]
      after: widths[1::2]
    rules:
      unchanged:
        when: not any(widths)
        result: x
      fixed_value:
        when: known(value)
        result: Pad(x, before, after, const(value, x.dtype), pad_mode='constant')
      # Under static shapes the CPU plugin's Pad takes a fed value for 0.
      fed_value:
        let:
          padded: Pad(x, before, after, const(0, x.dtype), pad_mode='constant')
          inside: Pad(filled(1, x.shape, i32), before, after, const(0, i32), pad_mode='constant')
        result: select(inside == 1, padded, const(value, x.dtype))

rules:
  complex_pair:
    when: x.dtype in [c64, c128]
    out: complex(bordered(x.real, paddings, pad_value), bordered(x.imag, paddings, 0))
  general:
    out: bordered(x, paddings, pad_value)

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
