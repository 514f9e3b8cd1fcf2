version: 2
op: lod_reset
summary: The same tensor, with its rows divided among the images anew.
targets: [Reshape-1]

inputs:
  x: {dtypes: any}
  y: {dtypes: any, optional: true}
attrs:
  target_lod: {type: ints, default: []}
  append: {type: bool, default: false, only: [false]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, y: Y, out: Out}

rules:
  copied:
    when: y is not None and y.lengths is not None
    out: with_lengths(x, y.lengths)
  not_offsets:
    when: y is not None and y.dtype != i32
    refuse: the LoD that it copies is not known
  offsets:
    let:
      offsets: const(target_lod, i32) if y is None else Reshape(y, [-1])
    out: with_lengths(x, offsets[1:] - offsets[:-1])

tests:
  # Only another operator can show the result's LoD.
  call: |
    rows = legacy_op('lod_reset', 'Out', X=x, Y=y, target_lod=[0, 2, 5])
    copy = legacy_op('lod_reset', 'Out', X=x * 2, Y=rows)
    [rows, legacy_op('sequence_expand', 'Out', X=x[:2], Y=copy)]
  formats: [legacy]
  dtypes: [f32, i64]
  vary:
    x: [[5, 3]]
    y: [null, {values: [0, 4, 5], dtype: i32}]
  examples:
    unknown-lod: {y: {shape: [5, 1], dtype: f32}, refused: is not known}
