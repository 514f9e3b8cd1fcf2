version: 2
op: maxout
summary: The largest of each run of `groups` neighbouring channels.
extends: real_function
targets: [ReduceMax-1, Reshape-1]

attrs:
  groups: {type: int}
  axis: {type: int, default: 1}

let:
  channels: axis % x.rank
  runs: '[*x.shape[:channels], x.shape[channels] // groups, groups, *x.shape[channels + 1:]]'

rules:
  general:
    out: ReduceMax(Reshape(x, runs), [channels + 1], keep_dims=False)

tests:
  call: F.maxout(x, groups, axis)
  dynamic: {x: [0, 2]}
  vary: {x: [[2, 6, 3, 12]], groups: [2, 3], axis: [1, -1, 3]}
  where: x[axis] % groups == 0
