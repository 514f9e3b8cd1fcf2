version: 2
op: reindex_graph
summary: Numbers some nodes and then their neighbours as they first occur, and lists the edges so.
targets: [Concat-1, Gather-8, Unique-10]

inputs:
  x: {dtypes: [i32, i64]}
  neighbors: {dtypes: [i32, i64]}
  count: {dtypes: [i32]}
  hashtable_value: {dtypes: [i32], optional: true, ignore: Scratch space for the GPU kernel.}
  hashtable_index: {dtypes: [i32], optional: true, ignore: Scratch space for the GPU kernel.}
attrs:
  flag_buffer_hashtable: {type: bool, default: false, ignore: Concerns only the GPU kernel.}
outputs:
  reindex_src: {dtype: x.dtype}
  reindex_dst: {dtype: x.dtype}
  out_nodes: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: graph_reindex
    x: X
    neighbors: Neighbors
    count: Count
    hashtable_value: HashTable_Value
    hashtable_index: HashTable_Index
    reindex_src: Reindex_Src
    reindex_dst: Reindex_Dst
    out_nodes: Out_Nodes

let:
  given: x.shape[0]
  nodes: Concat(x, neighbors, axis=0)
  _, firsts, groups, _: Unique(nodes, sorted=False)
  newcomers: Gather(firsts, true_positions(firsts >= given), 0)
  repeats: given + newcomers.shape[0] - firsts.shape[0]
  # Every entry of x keeps its place, and a node that x repeats is known by the last of them.
  renumbered: >-
    scattered_slices(count_up(firsts.shape[0], i64) + repeats, groups[:given],
    count_up(given, i64), 0, 'none', True)
  numbers_of_nodes: Gather(renumbered, groups, 0)
  owners: image_of_rows(count, neighbors.shape[0]) % given    # `count` has a run for each edge type

rules:
  general:
    reindex_src: cast(numbers_of_nodes[given:], x.dtype)
    reindex_dst: cast(Gather(numbers_of_nodes, owners, 0), x.dtype)
    out_nodes: Concat(x, Gather(nodes, newcomers, 0), axis=0)

tests:
  call: paddle.geometric.reindex_graph(x, neighbors, count)
  draw: {x: [0, 6], neighbors: [0, 9]}
  where: x == [3] and neighbors == [8]    # the counts must fit, which Paddle does not check
  vary:
    x: [[3]]
    neighbors: [[8]]
    count: [{values: [3, 1, 4]}, {values: [0, 8, 0]}, {values: [1, 0, 2, 3, 2, 0]}]
  examples:
    repeated-node: {x: {values: [5, 2, 5]}, neighbors: {values: [8, 5, 2, 8, 1, 5, 9, 1]}}
