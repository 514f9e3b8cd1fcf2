version: 2
op: put_along_axis
summary: Combines each value into the element at its index's position along an axis.
targets: [Broadcast-3]

inputs:
  arr: {dtypes: [f32, f64, i32, i64, u8, i16, f16]}
  indices: {dtypes: [i64, i32]}
  values: {dtypes: [f32, f64, i32, i64, u8, i16, f16]}
attrs:
  axis: {type: int}
  reduce: {type: str, default: assign, only: [assign, add, mul, multiply, mean, amax, amin]}
  include_self: {type: bool, default: true}
outputs:
  out: {dtype: arr.dtype}

flags:
  floors: The mean of integers is rounded down, and not toward zero.

names:
  - {format: pir, since: 3.3, sets: [floors]}
  - {format: pir, until: 3.3}
  - format: legacy
    until: 3.3
    arr: Input
    indices: Index
    values: Value
    axis: Axis
    reduce: Reduce
    include_self: Include_self
    out: Result
  - format: legacy
    since: 3.3
    sets: [floors]
    arr: Input
    indices: Index
    values: Value
    axis: Axis
    reduce: Reduce
    include_self: Include_self
    out: Result

macros:
  put:
    summary: One scatter.
    params: [target, indices, updates, axis, reduction, include_self]
    targets: [ScatterElementsUpdate-12]
    rules:
      general:
        result: >-
          ScatterElementsUpdate(target, indices, updates, axis, reduction=reduction,
          use_init_val=include_self)

let:
  # The CPU plugin would write past the end of the result.
  fits: '[indices.shape[i] <= arr.shape[i] for i in range(arr.rank) if i != axis % arr.rank]'
  updates: >-
    require(fits, cropped_like(values, indices, range(arr.rank)),
    'its indices are larger than the tensor along another axis')

rules:
  integer_mean:                         # OpenVINO's own rounds one way, and another when folded
    when: reduce == 'mean' and arr.dtype in INTEGERS
    let:
      total: cast(put(arr, indices, updates, axis, 'sum', include_self), i32)
      count: >-
        put(Broadcast(const(1, i32), arr.shape), indices,
        Broadcast(const(1, i32), indices.shape), axis, 'sum', include_self)
    out: cast(total // count if floors else truncated_quotient(total, count), arr.dtype)
  constant_nan:
    when: >-
      reduce in ['amax', 'amin'] and known([arr, indices, values])
      and any([number != number for number in numbers(arr) + numbers(values)])
    refuse: it takes extremes of constants with NaN, which OpenVINO folds another way
  general:
    let:
      reductions: >-
        {'assign': 'none', 'add': 'sum', 'mul': 'prod', 'multiply': 'prod', 'mean': 'mean',
        'amax': 'max', 'amin': 'min'}
    out: put(arr, indices, updates, axis, reductions[reduce], include_self)

tests:
  call: paddle.put_along_axis(arr, indices, values, axis, reduce, include_self, broadcast=False)
  dtypes: [f32, f64, i32, i64]
  draw: {indices: [0, 2]}
  vary:
    arr: [[3, 4]]
    indices: [[3, 4], {shape: [2, 4], dtype: i32}]
    values: [[3, 4]]
    axis: [0, 1, -1]
  examples:
    integer-mean: {reduce: mean, include_self: true, dtypes: [i32]}
    integer-mean-of-others: {reduce: mean, include_self: false, dtypes: [i64]}
    integer-mean-in-3-2:
      release: '3.2'
      attrs: {axis: 0, reduce: mean}
      arr: {values: [-9, 0], dtype: i32}
      indices: {values: [0], dtype: i64}
      values: {values: [6], dtype: i32}
      expect: {out: [-1, 0]}
    integer-mean-in-a-legacy-file-of-3-3:
      release: '3.3'
      op: legacy put_along_axis
      attrs: {Axis: 0, Reduce: mean}
      arr: {values: [-9, 0], dtype: i32}
      indices: {values: [0], dtype: i64}
      values: {values: [6], dtype: i32}
      expect: {out: [-2, 0]}
    real-mean-of-others: {reduce: mean, include_self: false}
    largest-of-others: {reduce: amax, include_self: false}
    smallest: {reduce: amin, include_self: true}
    product-of-others: {reduce: mul, include_self: false}
    bytes: {reduce: add, dtypes: [u8], formats: [pir]}
    negative: {draw: {indices: [-3, 2]}, formats: [pir]}
    special-product: {reduce: multiply, include_self: false, draw: {values: special}}
    smaller-index: {indices: [2, 3], axis: 0}
    special-largest: {reduce: amax, include_self: true, draw: {values: special, arr: special}}
    constant-largest:
      release: '3.3'
      attrs: {axis: 0, reduce: amax}
      weights: [arr, indices, values]
      arr: {values: [1, 0]}
      indices: {values: [0], dtype: i64}
      values: {values: [6]}
      expect: {out: [6, 0]}
    constant-nan:
      release: '3.3'
      attrs: {axis: 0, reduce: amax}
      weights: [arr, indices, values]
      arr: {values: [.nan, 0]}
      indices: {values: [0], dtype: i64}
      values: {values: [6]}
      refused: constants with NaN
    special-smallest: {reduce: amin, include_self: false, draw: {values: special, arr: special}}
