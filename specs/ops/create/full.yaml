version: 2
op: full
summary: A tensor of a given shape with one value throughout.

inputs:
  value: {type: number, default: 0.0}
  shape: {type: ints, default: []}
  output: {optional: true, ignore: Only lends its storage to the result.}
attrs:
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir, operands: []}
  - {format: pir, op: full_, operands: [output], overwrites: output}
  - {format: pir, op: full_with_tensor, operands: [value, shape]}
  - {format: pir, op: empty, operands: [shape]}    # any values will do, and these are zeros
  - format: legacy
    op: fill_constant
    value: [ValueTensor, str_value, value]
    shape: [ShapeTensor, ShapeTensorList, shape]
    out: Out
  - {format: legacy, op: empty, shape: [ShapeTensor, ShapeTensorList, shape], out: Out}

rules:
  general:
    out: filled(value, shape, dtype)

tests:
  call: paddle.full(shape, value, dtype)
  vary:
    shape: [[], [1], [2, 3], [40, 50], [0, 2]]
    value: [0, 3, -2.5]
    dtype: [f32, f64, i32, i64, bool]
  examples:
    above-f32-precision: {shape: [2], value: 16777217, dtype: i64}
    non-finite:
      vary: {value: [.inf, -.inf]}
      shape: [2]
    fraction-is-true: {shape: [2], value: {values: [0.5]}, dtype: bool}
    narrow-dtypes: {shape: [2], value: 3, vary: {dtype: [f16, u8, i16]}, fed: {value: []}}
    bfloat16: {call: "paddle.full([2], 1.5, 'bfloat16').astype('float32')"}
    complex:
      call: paddle.as_real(paddle.full([2], 1.5, dtype))
      vary: {dtype: [c64, c128]}
    in-place:
      call: paddle._C_ops.full_(paddle.ones([2]), [2], 3.0, paddle.float32, paddle.CPUPlace())
      formats: [pir]
    uninitialized: {call: paddle.empty(shape), shape: [2], expect: {out: [0, 0]}}
