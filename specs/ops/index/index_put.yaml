version: 2
op: index_put
summary: Writes or adds a value where integer or boolean indices of the leading axes point.
targets: [Reshape-1]
partwise: true

inputs:
  x: {dtypes: any}
  indices: {type: tensors, dtypes: [i64, i32, bool]}
  value: {dtypes: any}
attrs:
  accumulate: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy}

macros:
  coordinates_of:
    summary: An index as one tensor of coordinates for each axis that it covers.
    params: [index]
    targets: [NonZero-3]
    rules:
      mask:
        when: index.dtype == bool
        let:
          found: NonZero(index, output_type=i64)
        result: '[found[axis] for axis in range(index.rank)]'
      integers:
        result: '[cast(index, i64)]'

let:
  mask: indices[0]
  coordinates: sum([coordinates_of(index) for index in indices], [])
  depth: len(coordinates)
  wrapped: '[select(at < 0, at + size, at) for at, size in zip(coordinates, x.shape[:depth])]'
  rows: >-
    fold(lambda row, i: row * x.shape[i] + wrapped[i], range(1, depth), wrapped[0])
  width: prod(x.shape[depth:])
  working: i32 if x.dtype == bool else x.dtype

rules:
  # One value for all that a mask selects needs no positions, and keeps shapes static.
  masked_fill:
    when: >-
      len(indices) == 1 and mask.dtype == bool and not accumulate
      and known(value.size) and value.size == 1
    out: >-
      select(Reshape(mask, [0] * mask.rank + [1] * (x.rank - mask.rank), special_zero=True),
      Reshape(value, []), x)
  general:
    let:
      table: Reshape(cast(x, working), [prod(x.shape[:depth]), width])
      updates: >-
        Reshape(assigned_as(cast(value, working), rows.shape + x.shape[depth:]),
        [rows.size, width])
      written: >-
        scattered_slices(table, Reshape(rows, [-1]), updates, 0, 'sum' if accumulate else 'none',
        True)
      result: Reshape(written, x.shape)
    out: result != 0 if x.dtype == bool else result

tests:
  call: paddle.index_put(x, (i, j), value, accumulate)
  dtypes: [f32, f64, i32, i64, bool, f16]
  vary:
    x: [[3, 4], [3, 4, 2]]
    value: [[], [1], [2]]
    i: [{shape: [2], dtype: i64, draw: [-3, 2]}, {shape: [5, 1], dtype: i64, draw: [-3, 2]}]
    j: [{shape: [2], dtype: i64, draw: [-4, 3]}, {shape: [5, 2], dtype: i32, draw: [-4, 3]}]
  examples:
    last-duplicate-wins:
      call: paddle.index_put(x, (i,), value)
      i: {shape: [9], dtype: i64, draw: [0, 2]}
      value: [9, 4]
    mask-and-scalar:
      call: paddle.index_put(x, (i,), value)
      x: [4, 4, 2]
      i: {values: [true, false, false, true], dtype: bool}
    computed-mask-and-large-integers:
      call: paddle.index_put(x, (x.astype('float32') > 0,), value)
      draw: {x: large, value: large}
      dtypes: [i64]
    mask-and-added-scalar:
      call: paddle.index_put(x, (i,), value, True)
      i: {shape: [3, 4], dtype: bool}
    mask-and-values:
      call: paddle.index_put(x, (i,), value)
      x: [2, 3]
      i: {values: [[true, false, true], [false, true, false]], dtype: bool}
      value: [3]
    mask-and-integers:
      i: {values: [true, false, true], dtype: bool}
      value: [2]
    nothing-selected:
      call: paddle.index_put(x, (i,), value)
      i: {values: [false, false, false], dtype: bool}
      value: [4]
