version: 2
op: unique_with_counts
summary: The distinct values of a vector as they first occur, and how often each does.
targets: [Unique-10]

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
attrs:
  dtype: {type: dtype, only: [i32, i64]}
outputs:
  out: {dtype: x.dtype}
  inverse: {dtype: dtype}
  counts: {dtype: dtype}

names:
  - {format: legacy, x: X, out: Out, inverse: Index, counts: Count}

rules:
  general:
    let:
      values, _, groups, sizes: Unique(x, sorted=False)
    out: values
    inverse: cast(groups, dtype)
    counts: cast(sizes, dtype)

tests:
  call: >-
    legacy_op('unique_with_counts', dict(Out=x.dtype, Index=dtype, Count=dtype), X=x,
    dtype=2 if dtype == 'int32' else 3)
  formats: [legacy]
  draw: {x: repeating}
  vary: {x: [[1], [12]]}
