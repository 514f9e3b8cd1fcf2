version: 2
op: gather_tree
summary: Follows the parents of each beam back from the last step, and collects its tokens.
targets: [Broadcast-3, GatherTree-1]

inputs:
  ids: {dtypes: [i64, i32]}
  parents: {dtypes: [i64, i32]}
outputs:
  out: {dtype: ids.dtype}

names:
  - {format: pir}
  - {format: legacy, ids: Ids, parents: Parents, out: Out}

rules:
  general:
    let:
      lengths: Broadcast(const(ids.shape[0], ids.dtype), [ids.shape[1]])
    # Paddle knows no end token here, so OpenVINO gets one that never occurs.
    out: GatherTree(ids, parents, lengths, const(INT_MIN, ids.dtype))

tests:
  call: F.gather_tree(ids, parents)
  draw: {parents: [0, 2]}
  vary: {ids: [[5, 2, 3], [1, 4, 3]], parents: [[5, 2, 3], [1, 4, 3]]}
  where: ids == parents
  examples:
    large: {draw: {ids: large}}
