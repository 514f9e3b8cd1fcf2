version: 2
op: partial_concat
summary: Joins the same run of columns from several matrices. A length of -1 runs to the end.
partwise: true
targets: [Concat-1]

inputs:
  x: {type: tensors, dtypes: any}
attrs:
  start_index: {type: int, default: 0}
  length: {type: int, default: -1}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  to_the_end: length < 0 or start_index < 0 and length == -start_index
  stop: INT_MAX if to_the_end else start_index + length

rules:
  general:
    out: Concat(*[item[:, start_index:stop] for item in x], axis=1)

tests:
  call: legacy_op('partial_concat', 'Out', X=x, start_index=start_index, length=length)
  formats: [legacy]
  dtypes: [f32, f64, i32, i64]
  dynamic: {x: [0]}
  vary:
    x: [[[2, 5], [2, 5]]]
    start_index: [0, 1, -2]
    length: [-1, 1, 2]
  examples:
    last-columns: {start_index: -2, length: 2}
    no-columns: {start_index: 0, length: 0}
    translated:                         # Paddle 3 has no static builder for it
      release: '3.3'
      x: [{values: [[1, 2]], dtype: i32}, {values: [[3, 4]], dtype: i32}]
      start_index: 1
      expect: {out: [[2, 4]]}
