op: scale
summary: Multiplies by one number and adds another, in either order.

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
  scale: {type: number, default: 1.0}
attrs:
  bias: {type: number, default: 0.0}
  bias_after_scale: {type: bool, default: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, scale: [ScaleTensor, scale], bias: [BiasTensor, bias], out: Out}

let:                                    # for integers, Paddle truncates both numbers first
  factor: scale if x.dtype in FLOATS else int(scale)
  offset: bias if x.dtype in FLOATS else int(bias)

rules:
  bias_last:
    when: bias_after_scale
    out: shifted(scaled(x, factor), offset)
  bias_first:
    out: scaled(shifted(x, offset), factor)

tests:
  # Paddle 3 drops a last `scale` by 1 of an input, bias and all, so it must not be the last.
  call: paddle.assign(paddle.scale(x, scale, bias, bias_after_scale))
  vary:
    x: [[], [2, 3]]
    scale: [1.0, -2.5]
    bias: [0.0, 1.75]
