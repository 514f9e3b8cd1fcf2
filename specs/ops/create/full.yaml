op: full
summary: A tensor of a given shape with one value throughout.
targets: [Broadcast-3]

inputs:
  value: {type: number, default: 0.0}
  shape: {type: ints, default: []}
attrs:
  dtype: {type: dtype, default: f32}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir, operands: []}
  - {format: pir, op: full_with_tensor}
  - format: legacy
    op: fill_constant
    value: [ValueTensor, str_value, value]
    shape: [ShapeTensor, ShapeTensorList, shape]
    out: Out

rules:
  scalar:
    when: not shape
    out: const(value, dtype)
  general:
    out: Broadcast(const(value, dtype), shape)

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
