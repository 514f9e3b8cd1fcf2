version: 2
op: send_uv
summary: Joins, for each edge, a row of its source with a row of its destination.
targets: [Gather-8, Reshape-1]

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
  y: {dtypes: [f16, f32, f64, i32, i64]}
  src_index: {dtypes: [i32, i64]}
  dst_index: {dtypes: [i32, i64]}
attrs:
  message_op: {type: str, default: ADD, only: [ADD, MUL]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: graph_send_uv}

rules:
  general:
    out: >-
      edge_messages(Gather(x, Reshape(src_index, [-1]), 0), Gather(y, Reshape(dst_index, [-1]), 0),
      message_op)

tests:
  call: paddle.geometric.send_uv(x, y, src_index, dst_index, message_op.lower())
  dtypes: [f32, f64, i32, i64]
  draw: {src_index: [0, 4], dst_index: [0, 3]}
  dynamic: {x: [0], y: [0]}
  vary:
    x: [[5], [5, 3], [5, 2, 3]]
    y: [[4], [4, 3], [4, 2, 1]]
    src_index: [[7]]
    dst_index: [[7]]
