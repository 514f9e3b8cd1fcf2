version: 2
op: data_norm
summary: Normalizes each column by the counts, sums and sums of squares that training gathered.
targets: [Gather-8, Range-4, Sqrt-1]

inputs:
  x: {dtypes: [f32, f64]}
  batch_size: {dtypes: [f32, f64]}
  batch_sum: {dtypes: [f32, f64]}
  batch_square_sum: {dtypes: [f32, f64]}
  scale_w: {dtypes: [f32, f64], optional: true}
  bias: {dtypes: [f32, f64], optional: true}
attrs:
  slot_dim: {type: int, default: -1}
  enable_scale_and_shift: {type: bool, default: false}
  epsilon: {type: float, default: 1e-4, ignore: Only the update of the sums reads it.}
  summary_decay_rate:
    {type: float, default: 0.9999999, ignore: Only the update of the sums reads it.}
  sync_stats: {type: bool, default: false, ignore: Only the update of the sums reads it.}
  data_layout: {type: str, default: NCHW, ignore: A matrix has one layout.}
outputs:
  out: {dtype: x.dtype}

names:
  - format: legacy
    x: X
    batch_size: BatchSize
    batch_sum: BatchSum
    batch_square_sum: BatchSquareSum
    out: Y

let:
  normalized: (x - batch_sum / batch_size) * Sqrt(batch_size / batch_square_sum)
  shifted: normalized * scale_w + bias if enable_scale_and_shift else normalized

rules:
  columns:
    when: slot_dim <= 0
    out: shifted
  slots:                                # each starts with a count of shows, and is zero without any
    let:
      columns: Range(0, x.shape[1], 1, output_type=i64)
      shows: Gather(x, columns - columns % slot_dim, 1)
    out: select(abs(shows) < 1e-7, 0, shifted)

tests:
  call: >-
    legacy_op('data_norm', 'Y Means Scales', X=x, BatchSize=batch_size, BatchSum=batch_sum,
    BatchSquareSum=batch_square_sum, scale_w=scale_w, bias=bias, slot_dim=slot_dim,
    enable_scale_and_shift=enable_scale_and_shift)[0]
  weights: [batch_size, batch_sum, batch_square_sum, scale_w, bias]
  draw: {x: repeating, batch_size: positive, batch_square_sum: positive}
  dynamic: {x: [0]}
  vary:
    x: [[8, 6]]
    batch_size: [[6]]
    batch_sum: [[6]]
    batch_square_sum: [[6]]
    scale_w: [[6]]
    bias: [[6]]
    slot_dim: [-1, 1, 3]
  examples:
    never-shown:
      x: {values: [[0.0, 1.0, 2.0, 0.5, 0.0, 3.0], [-1.0, 1.0, 2.0, 0.0, 4.0, 3.0]]}
      slot_dim: 3
