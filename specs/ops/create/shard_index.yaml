version: 2
op: shard_index
summary: Counts indices from the start of one shard, and replaces those of the other shards.

inputs:
  input: {dtypes: [i32, i64]}
attrs:
  index_num: {type: int}
  nshards: {type: int}
  shard_id: {type: int}
  ignore_value: {type: int, default: -1}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: X, out: Out}

let:
  shard_size: (index_num + nshards - 1) // nshards
  local: input - shard_id * shard_size

rules:
  general:
    out: select((local >= 0) & (local < shard_size), local, ignore_value)

tests:
  call: paddle.shard_index(input, index_num, nshards, shard_id, ignore_value)
  draw: {input: [0, 9]}
  dynamic: {input: [0]}
  vary:
    input: [[20, 1], [8, 3, 1]]
    index_num: [10, 12]
    nshards: [2, 3]
    shard_id: [0, 1]
    ignore_value: [-1, 77]
  examples:
    large:
      input: {values: [[1000000000], [1000000001], [2000000001]]}
      index_num: 2000000002
      shard_id: 1
