version: 2
op: full_batch_size_like
summary: A tensor with one value throughout, which takes one of its dimensions from another.

inputs:
  input: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
attrs:
  shape: {type: ints}
  value: {type: number, default: 0.0}
  dtype: {type: dtype, default: f32}
  input_dim_idx: {type: int, default: 0}
  output_dim_idx: {type: int, default: 0}
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - format: legacy
    op: fill_constant_batch_size_like
    input: Input
    value: [str_value, value]
    out: Out

let:
  # The batch of a tensor with a LoD is its images, not its rows.
  batched: input.lengths if input_dim_idx == 0 and input.lengths is not None else input
  sizes: >-
    [batched.shape[input_dim_idx] if i == output_dim_idx else size for i, size in enumerate(shape)]

rules:
  general:
    out: filled(value, sizes, dtype)

tests:
  call:
    pir: >-
      paddle._C_ops.full_batch_size_like(input, shape, getattr(paddle, dtype), value,
      input_dim_idx, output_dim_idx, paddle.CPUPlace())
    legacy: >-
      legacy_op('fill_constant_batch_size_like', dict(Out=dtype), Input=input, shape=shape,
      dtype=getattr(paddle, dtype), value=value, input_dim_idx=input_dim_idx,
      output_dim_idx=output_dim_idx)
  dtypes: [f32, i64]
  vary:
    input: [[2, 3]]
    shape: [[4, 5], [1, 1, 6]]
    value: [0.0, -2.5]
    dtype: [f32, f64, i32, i64]
    input_dim_idx: [0, 1]
    output_dim_idx: [0, 1]
  examples:
    images-not-rows:
      call: |
        rows = legacy_op('lod_reset', 'Out', X=input, target_lod=[0, 1, 3])
        legacy_op('fill_constant_batch_size_like', 'Out', Input=rows, shape=[1, 4], value=2.0)
      formats: [legacy]
      input: [3, 2]
