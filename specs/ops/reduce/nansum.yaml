version: 2
op: nansum
summary: Adds up the elements along some axes, counting NaN as zero.
extends: reduction
targets: [ReduceSum-1]

attrs:
  dtype: {type: dtype, optional: true}
outputs:
  out: {dtype: total_dtype}

names:
  - {format: pir, operands: [x]}
  - format: legacy
    since: '3.3'
    x: x
    axis: [AxisTensor, AxisTensorList, axis]
    keepdim: keepdim
    out: out
    defaults: {axis: []}

let:
  total_dtype: dtype if dtype is not None else i64 if x.dtype in [bool, i32] else x.dtype
  terms: select(source != source, 0, source) if x.dtype in FLOATS else source

rules:
  general:
    out: laid_out(ReduceSum(accumulator(terms, total_dtype), axes, keep_dims=keep), layout)

tests:
  call: paddle._C_ops.nansum(x, axis, None, keepdim)    # only CUDA builds emit it
  formats: [pir]
  fed: {axis: []}
  examples:
    special: {x: [8, 2], axis: [1], draw: {x: special}}
    converts: {call: 'paddle._C_ops.nansum(x, [1], paddle.int32, False)', x: [3, 4]}
    legacy-file:
      release: '3.3'
      op: legacy nansum
      x: {values: [[.nan], [2.0]]}
      expect: {out: 2}
