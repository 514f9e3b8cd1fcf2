version: 2
op: embedding
summary: Looks up a table's row for each id, and gives zeros for the padding id.
partwise: true
targets: [Gather-8, Squeeze-1]

inputs:
  x: {dtypes: [i64, i32]}
  weight: {dtypes: [f32, f64, f16, bf16, i8, i16]}
attrs:
  padding_idx: {type: int, default: -1}
  sparse: {type: bool, default: false, ignore: Concerns only gradients.}
  grad_inplace: {type: bool, default: false, ignore: Concerns only gradients.}
  is_distributed: {type: bool, default: false, ignore: Concerns only parameter servers.}
  remote_prefetch: {type: bool, default: false, ignore: Concerns only parameter servers.}
  entry: {type: str, default: none, ignore: Concerns only parameter servers.}
  entry_config: {type: str, default: '', ignore: Concerns only parameter servers.}
  epmap: {type: strs, default: [], ignore: Concerns only parameter servers.}
  height_sections: {type: ints, default: [], ignore: Concerns only parameter servers.}
  slot: {type: int, default: 0, ignore: Concerns only parameter servers.}
  table_class: {type: str, default: none, ignore: Concerns only parameter servers.}
  table_names: {type: strs, default: [], ignore: Concerns only parameter servers.}
  trainer_id: {type: int, default: 0, ignore: Concerns only parameter servers.}
outputs:
  out: {dtype: weight.dtype}

flags:
  ids_in_a_column: The ids have a last axis of 1, which the rows replace.

names:
  - {format: pir}
  - {format: pir, op: embedding_with_scaled_gradient}
  - {format: legacy, op: lookup_table_v2, x: Ids, weight: W, sparse: is_sparse, out: Out}
  - format: legacy
    op: lookup_table
    x: Ids
    weight: W
    sparse: is_sparse
    out: Out
    sets: [ids_in_a_column]

let:
  ids: Squeeze(x, [-1]) if ids_in_a_column else x
  rows: Gather(weight, ids, 0)

rules:
  no_padding:
    when: padding_idx == -1
    out: rows
  padded:
    out: select((ids == padding_idx)[..., None], 0, rows)

tests:
  call: F.embedding(x, weight, padding_idx=padding_idx, sparse=sparse)
  draw: {x: [0, 3]}
  weights: [weight]
  vary:
    x: [[9], [3, 4], [2, 5, 1]]
    weight: [{shape: [4, 3], dtype: f32}, {shape: [4, 5], dtype: f64}]
    padding_idx: [null, 0, -2]
  examples:
    complex:
      call: paddle.as_real(paddle._C_ops.embedding(x, paddle.as_complex(weight), 1, False))
      weight: {shape: [4, 3, 2], dtype: f32}
      formats: [pir]
    zero-d: {x: {values: 2, dtype: i64}, vary: {padding_idx: [null, 1, 2]}}
    no-ids: {x: [0, 2], padding_idx: 1, formats: [pir]}
    scaled-gradient:
      call: F.embedding(x, weight, padding_idx=2, scale_grad_by_freq=True)
      formats: [pir]
    first-version:
      call: legacy_op('lookup_table', dict(Out='float32'), Ids=x, W=weight, padding_idx=padding_idx)
      formats: [legacy]
      dynamic: {x: [0]}
      vary: {x: [[9, 1], [3, 4, 1]], padding_idx: [-1, 2]}
