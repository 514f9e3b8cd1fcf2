version: 2
op: equal_all
summary: Whether two tensors have the same shape and equal elements.
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
  y: {dtypes: any}
outputs:
  out: {dtype: bool}

flags:
  fine_margin: Since 3.1 reals count as equal within 1e-15. Before, the margin was 1e-8.

names:
  - {format: pir, until: '3.1'}
  - {format: pir, since: '3.1', sets: [fine_margin]}
  - {format: legacy, x: X, y: Y, out: Out, until: '3.1'}
  - {format: legacy, x: X, y: Y, out: Out, since: '3.1', sets: [fine_margin]}

rules:
  other_rank:
    when: x.rank != y.rank
    out: as_recorded(const(False, bool), recorded_rank(out))
  general:
    let:
      shared: min(x.size, y.size)       # tensors of other sizes could not even be compared
      a, b: '[Reshape(tensor, [-1])[:shared] for tensor in [x, y]]'
      same_shape: holds_everywhere(const([1, *x.shape], i64) == const([1, *y.shape], i64))
      same_values: holds_everywhere(equality(a, b, 1e-15 if fine_margin else 1e-8))
    out: as_recorded(same_shape & same_values, recorded_rank(out))

tests:
  call: paddle.equal_all(x, y)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [{values: [[1, 2, 3]]}, {values: [[1, 2, 4]]}]
    y: [{values: [[1, 2, 3]]}, {values: [[1], [2], [3]]}, {values: [[1, 2]]}]
  examples:
    equal: {}
    zero-d: {x: {values: true, dtype: bool}, y: {values: true, dtype: bool}}
    other-rank: {y: {values: [1, 2, 3]}, formats: [pir]}
    margin:
      y: {values: [0.0]}
      vary: {x: [{values: [5e-16]}, {values: [5e-9]}, {values: [2e-8]}]}
    margin-in-3-0: {release: '3.0', x: {values: [5e-9]}, y: {values: [0.0]}, expect: {out: true}}
    margin-in-a-late-legacy-file:
      release: '3.1'
      op: legacy equal_all
      x: {values: [5e-9]}
      y: {values: [0.0]}
      expect: {out: false}
    one-element: {release: '2.4', x: {values: [1.0]}, y: {values: [1.0]}, expect: {out: [true]}}
