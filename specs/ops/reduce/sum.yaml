version: 2
op: sum
summary: Adds up the elements along some axes.
extends: reduction
partwise: true
targets: [ReduceSum-1]

attrs:
  dtype: {type: dtype, optional: true}
outputs:
  out: {dtype: total_dtype}

flags:
  keeps_dtype: Before 2.3 the sum of booleans or of i32 did not widen to i64.

names:
  - {format: legacy, op: reduce_sum, dtype: out_dtype, out_dtype: [], since: '2.3'}
  - format: legacy
    op: reduce_sum
    dtype: out_dtype
    out_dtype: []
    until: '2.3'
    sets: [keeps_dtype]

let:
  widens: x.dtype in [bool, i32] and not keeps_dtype
  total_dtype: dtype if dtype is not None else i64 if widens else x.dtype

rules:
  general:
    out: laid_out(ReduceSum(accumulator(source, total_dtype), axes, keep_dims=keep), layout)

tests:
  call: paddle.sum(x, axis, keepdim=keepdim)
  dtypes: [f32, f64, i32, i64, bool]
  examples:
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    reduce-all-beats-the-axes:
      call: legacy_op('reduce_sum', 'Out', X=x, dim=[1], keep_dim=keepdim, reduce_all=True)
      formats: [legacy]
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [1.0, 3.0]}
      expect: {out: [4]}
    fed-axes: {x: [2, 3, 4, 5], vary: {axis: [[0], [-1, 1], [2, 0]], keepdim: [false, true]}}
    converts-first:
      call: paddle.sum(x, 1, dtype)
      x: [3, 4]
      vary: {dtype: [i32, f64, bool]}
    large: {x: [3, 4, 5], axis: [0, 2], dtypes: [i64], draw: {x: [-1e8, 1e8]}}
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, dtypes: [f32, i64], formats: [pir]}
    narrow-release: {release: '1.8', x: {values: [[1, 3]], dtype: i32}, expect: {out: [1, 3]}}
    narrow-booleans:
      release: '2.2'
      x: {values: [[true, false], [true, false]], dtype: bool}
      expect: {out: [true, false]}
    complex: {call: 'paddle.as_real(paddle.sum(paddle.complex(x, 1 - x), 0))', formats: [pir]}
    before-a-constant-factor:
      call: paddle.sum(x, 2, keepdim=True) * factor
      x: [2, 3, 4]
      factor: {shape: [1, 3, 1]}
      weights: [factor]
