version: 2
op: unique_consecutive
summary: One value or slice for each run of equal ones, the run of each, and the run lengths.
targets: [Concat-1, Gather-8, ReduceLogicalOr-1, Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
attrs:
  axis: {type: ints, default: []}       # one axis, or none to flatten `x`
  dtype: {type: dtype, default: f32, only: [i32, i64, f32]}
  return_inverse: {type: bool, default: false, ignore: Unread outputs are dropped anyway.}
  return_counts: {type: bool, default: false, ignore: Unread outputs are dropped anyway.}
outputs:                                # PIR files wrongly record f32 for `index` and `counts`
  out: {dtype: x.dtype}
  index: {dtype: i32 if dtype == i32 else i64}
  counts: {dtype: i32 if dtype == i32 else i64}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out, index: Index, counts: Counts}

rules:
  general:
    let:
      items: x if axis else Reshape(x, [-1])
      differs: run_starts(slices_as_rows(x, axis[0]) if items.rank > 1 else items, 0)
      starts: ReduceLogicalOr(differs, [1], keep_dims=False) if items.rank > 1 else differs
      firsts: true_positions(starts)
      integer: i32 if dtype == i32 else i64
    out: Gather(items, firsts, axis[0] if axis else 0)
    index: cast(run_numbers(starts, 0), integer)
    counts: cast(Concat(firsts, [starts.shape[0]], axis=0)[1:] - firsts, integer)

tests:
  call: paddle.unique_consecutive(x, return_inverse, return_counts, axis, dtype)
  draw: {x: [0, 1]}
  dtypes: [i32, i64]
  vary:
    x: [[9], [8, 2], [1, 2, 9]]
    axis: [null, 0, -1]
    dtype: [i32, i64]
  examples:
    reals:
      call: paddle.unique_consecutive(x, True, True)
      x: {values: [1.5, 1.5, .nan, .nan, .inf, .inf, 0, -0.0, 1.5], dtype: f32}
    empty: {call: 'paddle.unique_consecutive(x, True, True)', x: [0], formats: [pir]}
