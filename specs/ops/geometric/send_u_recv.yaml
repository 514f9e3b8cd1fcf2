version: 2
op: send_u_recv
summary: Sends the row of each edge's source to its destination, and combines what arrives.
targets: [Gather-8, Reshape-1]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
  src_index: {dtypes: [i32, i64]}
  dst_index: {dtypes: [i32, i64]}
  out_size: {type: ints, default: [0]}
attrs:
  reduce_op: {type: str, default: SUM, only: [SUM, MEAN, MIN, MAX]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: graph_send_recv
    x: X
    src_index: Src_index
    dst_index: Dst_index
    out_size: [Out_size, out_size]
    reduce_op: [reduce_op, pool_type]    # its name until 2.4
    out: Out

rules:
  general:
    out: >-
      pooled_rows(Gather(x, Reshape(src_index, [-1]), 0), dst_index, receiver_count(x, out_size),
      reduce_op)

tests:
  call: paddle.geometric.send_u_recv(x, src_index, dst_index, reduce_op.lower(), size)
  dtypes: [f32, f64, i32, i64]
  draw: {src_index: [0, 4], dst_index: [0, 3]}
  dynamic: {size: []}
  vary:
    x: [[5], [5, 3], [5, 2, 3]]
    src_index: [[7]]
    dst_index: [[7]]
    size: [null, 4, {values: [6], dtype: i32}, {values: [-1], dtype: i32}]
  examples:
    no-edges: {x: [5, 3], src_index: [0], dst_index: [0]}
    one-receiver: {size: 1, draw: {dst_index: [0, 0]}}
    special-extremes:
      x: {values: [[-.inf, .inf, .nan, 1, .nan], [-.inf, .inf, .nan, .nan, 1]], dtype: f32}
      src_index: {values: [0, 1], dtype: i32}
      dst_index: {values: [1, 1], dtype: i32}
      vary: {reduce_op: [MAX, MIN]}
    no-edges-to-compare: {x: [5, 3], src_index: [0], dst_index: [0], reduce_op: MAX}
