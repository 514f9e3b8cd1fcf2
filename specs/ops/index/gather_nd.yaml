version: 2
op: gather_nd
summary: The elements or slices whose leading coordinates stand in the last axis of an index.
targets: [Broadcast-3, GatherND-8]
partwise: true

inputs:
  x: {dtypes: any}
  index: {dtypes: [i64, i32]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, index: Index, out: Out}

let:
  # The rank of the result tells the length of the last axis where OpenVINO has lost it.
  depth: >-
    index.shape[-1] if known(index.shape[-1])
    else index.rank - 1 + x.rank - (recorded_rank(out) or 0)

rules:
  no_coordinates:
    when: depth == 0
    out: Broadcast(x, index.shape[:-1] + x.shape)
  one_element:                          # recorded as [1] until 2.5
    when: index.rank == 1 and depth == x.rank and recorded_rank(out) == 1
    out: GatherND(x, with_known_depth(index, depth)[None])
  general:
    out: GatherND(x, with_known_depth(index, depth))

tests:
  call: paddle.gather_nd(x, index)
  dtypes: {pir: [f32, f64, i32, i64, bool, u8, i8, i16], legacy: [f32, f64, i32, i64, bool, i16]}
  draw: {index: [0, 2]}
  dynamic: {index: []}
  vary:
    x: [[3, 4, 5]]
    index: [[3], [1], [4, 2], {shape: [2, 4, 3], dtype: i32}]
  examples:
    negative: {index: [6, 3], draw: {index: [-3, 2]}, formats: [pir]}   # 2.6 rejects them
    empty: {index: [0, 2], dynamic: {index: [0]}}
    no-coordinates: {index: [2, 0]}
    depth-from-the-record:              # OpenVINO only knows that the length is at most 2
      call: |
        pairs = rows[:, :2]
        pairs.desc.set_shape([4, 2])
        paddle.gather_nd(x, pairs)
      formats: [legacy]
      rows: {shape: [4, 3], dtype: i64, draw: [0, 2]}
    depth-from-a-zero-d-record:
      call: |
        place = row[:3]
        place.desc.set_shape([3])
        paddle.gather_nd(x, place)
      formats: [legacy]
      row: {shape: [4], dtype: i64, draw: [0, 2]}
    one-element:
      release: '2.4'
      x: {values: [[1, 2], [3, 4]], dtype: i32}
      index: {values: [1, 0], dtype: i64}
      expect: {out: [3]}
