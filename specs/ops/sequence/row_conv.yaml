version: 2
op: row_conv
summary: Weighs each step of a sequence together with the few that follow it, feature by feature.
targets: [GroupConvolution-1, Transpose-1]

inputs:
  x: {dtypes: [f32]}
  filter: {dtypes: [f32]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, filter: Filter, out: Out}

rules:
  sequences:
    when: x.rank != 3
    refuse: its input is LoD sequences, not a padded batch
  general:
    let:
      kernels: Transpose(filter, [1, 0])[:, None, None]
      convolved: >-
        GroupConvolution(Transpose(x, [0, 2, 1]), kernels, strides=[1], pads_begin=[0],
        pads_end=[filter.shape[0] - 1], dilations=[1])
    out: Transpose(convolved, [0, 2, 1])

tests:
  call: legacy_op('row_conv', 'Out', X=x, Filter=filter)
  formats: [legacy]
  weights: [filter]
  vary:
    x: [[2, 6, 4], [3, 2, 4]]
    filter: [[3, 4], [1, 4]]
  examples:
    fed-filter: {weights: [], dynamic: {filter: []}}
    sequences: {release: '2.6', x: [6, 4], filter: [3, 4], refused: LoD sequences}
    translated:                         # Paddle 3 has no static builder for it
      release: '3.3'
      x: {values: [[[1.0], [2.0], [3.0]]]}
      filter: {values: [[1.0], [10.0]]}
      expect: {out: [[[21.0], [32.0], [3.0]]]}
