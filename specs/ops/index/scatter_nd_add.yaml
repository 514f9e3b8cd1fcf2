version: 2
op: scatter_nd_add
summary: Adds updates at the leading coordinates that stand in the last axis of an index.
targets: [ScatterNDUpdate-15, Broadcast-3, Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, u8, f16]}
  index: {dtypes: [i64, i32]}
  updates: {dtypes: [f32, f64, i32, i64, u8, f16]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Index, updates: Updates, out: Out}

let:
  # Before 0-D tensors, the update of a single element was [1].
  depth: >-
    index.shape[-1] if known(index.shape[-1]) else index.rank - 1 + x.rank - updates.rank

rules:
  no_coordinates:
    when: depth == 0
    let:
      origin: Broadcast(const(0, i64), index.shape[:-1] + [1])
    out: ScatterNDUpdate(x[None], origin, updates, reduction='sum')[0]
  one_place:
    when: index.rank == 1
    out: >-
      ScatterNDUpdate(x, with_known_depth(index, depth)[None],
      Reshape(updates, [1] + x.shape[depth:]), reduction='sum')
  general:
    out: ScatterNDUpdate(x, with_known_depth(index, depth), updates, reduction='sum')

tests:
  call: paddle.scatter_nd_add(x, index, updates)
  dtypes: [f32, f64, i32, i64]
  draw: {index: [0, 2]}
  dynamic: {index: [0]}
  vary:
    x: [[3, 4]]
    index: [[7, 1], {shape: [7, 2], dtype: i32}]
    updates: [[7, 4], [7]]
  where: len(updates) + index[1] == 3
  examples:
    grid: {index: [2, 3, 2], updates: [2, 3], formats: [pir]}
    negative: {draw: {index: [-3, 2]}, formats: [pir]}
    one-element: {index: [2], updates: [], dynamic: {index: []}}
    no-coordinates: {index: [2, 0], updates: [2, 3, 4]}
    empty: {index: [0, 1], updates: [0, 4], formats: [pir]}
    depth-from-the-ranks:               # OpenVINO only knows that the length is at most 2
      call: |
        pairs = rows[:, :2]
        pairs.desc.set_shape([4, 2])
        paddle.scatter_nd_add(x, pairs, updates)
      formats: [legacy]
      rows: {shape: [4, 3], dtype: i64, draw: [0, 2]}
      updates: [4]
      dynamic: {updates: []}
