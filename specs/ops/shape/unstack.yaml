version: 2
op: unstack
summary: The slices of a tensor along an axis, each without that axis.
partwise: true
targets: [Split-1, Squeeze-1]

inputs:
  x: {dtypes: any}
attrs:
  axis: {type: int, default: 0}
  num: {type: int, default: 0, ignore: Repeats the number of results.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: unbind, operands: [input], x: input}
  - {format: legacy, x: X, out: Y}
  - {format: legacy, op: unbind, x: X, out: Out}

let:
  count: len(recorded_shapes(out))
  slices: >-
    Split(require(x.shape[axis] == count, x, 'its axis is not as long as at export'), axis,
    num_splits=count)

rules:
  # Until 2.5 the items of a vector were [1], not 0-D.
  one_element:
    when: x.rank == 1 and recorded_rank(out) == 1
    out: slices
  general:
    out: '[Squeeze(item, [axis]) for item in slices]'

tests:
  call: paddle.unstack(x, axis)
  dtypes: [f32, f64, i32, i64]
  dynamic: {x: [1]}
  vary:
    x: [[3, 2, 4], [1, 3, 2], [2, 0, 3]]
    axis: [0, -1]
  examples:
    dynamic-beside-empty: {x: [3, 2, 0], axis: 0, dynamic: {x: [1]}}
    longer-than-at-export:
      call:
        pir: paddle._C_ops.unstack(x[:count], 0, 2)
        legacy: legacy_op('unstack', 'Y', X=x[:count], axis=0, num=1)
      x: [4, 3]
      count: {values: [4], dtype: i32}
      dynamic: {count: []}
      raises: not as long
    to-zero-d: {x: [3]}
    unbind: {call: 'paddle.unbind(x, axis)', vary: {axis: [0, -1]}, dynamic: {x: [1]}}
    one-element:
      release: '2.4'
      op: unstack
      x: {values: [7], dtype: i32}
      expect: {out: [7]}
