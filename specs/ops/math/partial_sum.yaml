version: 2
op: partial_sum
summary: Adds the same run of columns from several matrices. A length of -1 runs to the end.

inputs:
  x: {type: tensors, dtypes: [f32, f64, i32, i64]}
attrs:
  start_index: {type: int, default: 0}
  length: {type: int, default: -1}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  stop: INT_MAX if length == -1 else start_index + length
  runs: '[item[:, start_index:stop] for item in x]'

rules:
  general:
    out: 'fold(lambda total, run: total + run, runs[1:], runs[0])'

tests:
  call: legacy_op('partial_sum', 'Out', X=x, start_index=start_index, length=length)
  formats: [legacy]
  dynamic: {x: [0]}
  vary:
    x: [[[2, 5], [2, 5], [2, 5]], [[3, 4]]]
    start_index: [0, 1]
    length: [-1, 1, 2]
  examples:
    translated:                         # Paddle 3's API does not write it to PIR
      release: '3.3'
      x: [{values: [[1, 2]], dtype: i32}, {values: [[3, 4]], dtype: i32}]
      start_index: 1
      expect: {out: [[6]]}
