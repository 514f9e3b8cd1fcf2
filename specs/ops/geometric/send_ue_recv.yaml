version: 2
op: send_ue_recv
summary: Joins the row of each edge with its source's, and combines what arrives at each node.
targets: [Gather-8, Reshape-1]
limits:
  - Among numbers and NaN, MIN gives NaN if it comes first, and Paddle's if it comes last.

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
  y: {dtypes: [f16, f32, f64, i32, i64]}
  src_index: {dtypes: [i32, i64]}
  dst_index: {dtypes: [i32, i64]}
  out_size: {type: ints, default: [0]}
attrs:
  message_op: {type: str, default: ADD, only: [ADD, MUL]}
  reduce_op: {type: str, default: SUM, only: [SUM, MEAN, MIN, MAX]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: graph_send_ue_recv
    x: X
    y: Y
    src_index: Src_index
    dst_index: Dst_index
    out_size: [Out_size, out_size]
    out: Out

let:
  messages: edge_messages(Gather(x, Reshape(src_index, [-1]), 0), y, message_op)

rules:
  general:
    out: pooled_rows(messages, dst_index, receiver_count(x, out_size), reduce_op)

tests:
  call: |
    operations = message_op.lower(), reduce_op.lower()
    paddle.geometric.send_ue_recv(x, y, src_index, dst_index, *operations, size)
  dtypes: [f32, f64, i32, i64]
  draw: {src_index: [0, 4], dst_index: [0, 3]}
  where: max(len(x), 2) == max(len(y), 2)    # otherwise the API loses the number of edges
  dynamic: {x: [0], y: [0], size: []}
  vary:
    x: [[5], [5, 3], [5, 2, 3]]
    y: [[7], [7, 3], [7, 2, 1]]
    src_index: [[7]]
    dst_index: [[7]]
    size: [null, 4, {values: [6], dtype: i32}]
  examples:
    ranks-differ:
      call: paddle._C_ops.send_ue_recv(x, y, src_index, dst_index, 'MUL', 'SUM', [0])[0]
      formats: [pir]
      x: [5, 3]
      y: [7, 2, 1]
