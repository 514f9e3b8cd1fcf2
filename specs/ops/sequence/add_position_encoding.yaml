version: 2
op: add_position_encoding
summary: Mixes a batch of sequences with the sines and cosines that encode each step's position.
targets: [Concat-1, Cos-1, Range-4, Sin-1]
limits:
  - Paddle computes the angles in f64 and the CPU plugin in f32, so errors grow with the position.

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  alpha: {type: float, default: 1.0}
  beta: {type: float, default: 1.0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  sequences:
    when: x.rank != 3
    refuse: its input is LoD sequences, not a padded batch
  general:
    let:
      half: x.shape[2] // 2
      steps: Range(0, x.shape[1], 1, output_type=f32)
      # The exponents end at 1, also where there is only one.
      indices: Range(0, half, 1, output_type=f32) + float(max(2 - half, 0))
      exponents: indices / float(max(half - 1, 1))
      angles: steps[:, None] * 10000.0 ** (exponents * -1)
      encoding: cast(Concat(Sin(angles), Cos(angles), axis=1), x.dtype)
    out: x * alpha + encoding * beta

tests:
  call:
    pir: paddle._C_ops.add_position_encoding(x, alpha, beta)
    legacy: legacy_op('add_position_encoding', 'Out', X=x, alpha=alpha, beta=beta)
  vary:
    x: [[2, 5, 8], [1, 9, 2], [3, 2, 4]]
    alpha: [1.0, 0.5]
    beta: [1.0, 2.5]
  examples:
    long: {x: [1, 512, 16]}
    sequences: {release: '2.6', x: [3, 4], refused: LoD sequences}
