version: 2
op: sequence_expand
summary: Repeats each row, or each image's rows, as often as another tensor has rows for that image.
targets: [Gather-8, ReduceSum-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
  y: {dtypes: [f32, f64, i32, i64]}
attrs:
  ref_level: {type: int, default: -1, only: [-1, 0]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, y: Y, out: Out}

let:
  sources: image_of_rows(rows_per_image(y, None), y.shape[0])

rules:
  rows:
    when: x.lengths is None
    out: Gather(x, sources, 0)
  sequences:
    let:
      lengths: Gather(x.lengths, sources, 0)
      total: int(ReduceSum(lengths, [0], keep_dims=False))
      moves: Gather(rows_before(x.lengths), sources, 0) - rows_before(lengths)
      rows: count_up(total, i32) + Gather(moves, image_of_rows(lengths, total), 0)
    out: with_lengths(Gather(x, rows, 0), lengths)

tests:
  call: |
    rows = legacy_op('lod_reset', 'Out', X=y, target_lod=offsets)
    legacy_op('sequence_expand', 'Out', X=x, Y=rows, ref_level=ref_level)
  formats: [legacy]
  where: x[0] == 3 and y[0] == 5
  vary:
    x: [[3, 2]]
    y: [[5, 4]]
    offsets: [[0, 1, 3, 5], [0, 2, 2, 5]]
  examples:
    sequences:
      call: |
        rows = legacy_op('lod_reset', 'Out', X=y, target_lod=[0, 2, 2, 5])
        sequences = legacy_op('lod_reset', 'Out', X=x, target_lod=[0, 1, 4, 6])
        legacy_op('sequence_expand', 'Out', X=sequences, Y=rows)
      x: [6, 2]
