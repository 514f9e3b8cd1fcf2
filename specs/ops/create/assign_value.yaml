version: 2
op: assign_value
summary: A constant tensor whose elements stand in the operator.
targets: [Reshape-1]

inputs:
  output: {optional: true, ignore: Only lends its storage to the constant.}
attrs:
  values: {type: numbers, default: []}
  shape: {type: ints}
  dtype: {type: dtype}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir, operands: []}
  - {format: pir, op: assign_value_, overwrites: output}
  - format: legacy
    values:
      [ValuesTensor, values, bool_values, int32_values, int64_values, fp32_values, fp64_values]
    out: Out
  - {format: legacy, op: fill, values: value, out: Out, defaults: {dtype: f32}}

rules:
  general:
    out: Reshape(const(values, dtype), shape)

tests:
  call: paddle.assign(np.array(values, dtype))
  vary:
    values: [3, [16777217, -2, 0], [[1.5, 0], [-2, 4], [5, 6]]]
    dtype: [f32, f64, i32, i64, bool]
  examples:
    complex:
      call: paddle.as_real(paddle.assign(np.array([[1 + 2j], [-3j]], 'complex64')))
      formats: [pir]
    not-in-place:
      call: paddle._C_ops.assign_value([2], paddle.float32, [1.5, np.inf], paddle.CPUPlace())
      formats: [pir]
    fill:                               # 2.6 still registers it, but without a kernel
      release: '1.8'
      op: fill
      attrs: {value: [1.5, 2.0], shape: [2, 1]}
      expect: {out: [[1.5], [2.0]]}
