version: 2
op: masked_fill
summary: Replaces the elements under a mask with a value.
partwise: true
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
  mask: {dtypes: [bool]}
  value: {dtypes: any}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, since: '3.0'}

rules:
  general:
    let:
      surplus: value.rank - max(x.rank, mask.rank)    # the value adds no axes to the result
      fill: Reshape(value, value.shape[surplus:]) if surplus > 0 else value
    out: select(mask, cast(fill, x.dtype), x)

tests:
  call: paddle.masked_fill(x, mask, value)
  formats: [pir]
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[], [4], [2, 3, 4]]
    mask: [[], [4], [3, 1]]
    value: [[]]
  examples:
    infinity: {call: 'paddle.masked_fill(x, mask, -np.inf)', x: [2, 8], mask: [8]}
    value-for-each: {x: [3, 8], mask: [3, 8], value: [8]}
    value-of-higher-rank: {x: [], mask: [], value: [1], dynamic: {value: []}}
    legacy-file:
      release: '3.3'
      op: legacy masked_fill
      x: {values: [1.0, 2.0]}
      mask: {values: [true, false]}
      value: {values: 7.0}
      expect: {out: [7, 2]}
