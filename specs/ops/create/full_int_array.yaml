version: 2
op: full_int_array
summary: A constant list of integers, which is how PIR passes shapes, axes and bounds.

attrs:
  value: {type: ints}
  dtype: {type: dtype}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}

rules:
  general:
    out: const(value, dtype)

tests:
  call: paddle._C_ops.full_int_array(value, paddle.base.core.DataType.INT64, paddle.CPUPlace())
  vary:
    value: [[], [-1], [2, 16777217]]
