version: 2
op: space_to_depth
summary: >-
  Darknet's reorg. Its shape is that of a space-to-depth, but its elements move as in a
  depth-to-space.
formats: [legacy]
targets: [DepthToSpace-1, Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64]}
attrs:
  blocksize: {type: int, default: 2}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, until: 2.5, x: X, out: Out}

let:
  batch, channels, height, width: x.shape

rules:
  general:
    out: >-
      Reshape(DepthToSpace(x, mode='blocks_first', block_size=blocksize),
      [batch, channels * blocksize * blocksize, height // blocksize, width // blocksize])

tests:
  examples:
    two-groups:                         # no installable Paddle has this operator
      release: '1.8'
      attrs: {blocksize: 2}
      x:
        dtype: i32
        values: [[[[0, 1], [2, 3]], [[4, 5], [6, 7]], [[8, 9], [10, 11]], [[12, 13], [14, 15]],
                  [[16, 17], [18, 19]], [[20, 21], [22, 23]], [[24, 25], [26, 27]],
                  [[28, 29], [30, 31]]]]
      expect:
        out: [[[[0]], [[8]], [[1]], [[9]], [[16]], [[24]], [[17]], [[25]],
               [[2]], [[10]], [[3]], [[11]], [[18]], [[26]], [[19]], [[27]],
               [[4]], [[12]], [[5]], [[13]], [[20]], [[28]], [[21]], [[29]],
               [[6]], [[14]], [[7]], [[15]], [[22]], [[30]], [[23]], [[31]]]]
    several-blocks:
      release: '1.8'
      x:
        dtype: i32
        values: [[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
                  [[16, 17, 18, 19], [20, 21, 22, 23], [24, 25, 26, 27], [28, 29, 30, 31]],
                  [[32, 33, 34, 35], [36, 37, 38, 39], [40, 41, 42, 43], [44, 45, 46, 47]],
                  [[48, 49, 50, 51], [52, 53, 54, 55], [56, 57, 58, 59], [60, 61, 62, 63]]]]
      expect:
        out: [[[[0, 16], [1, 17]], [[2, 18], [3, 19]],
               [[32, 48], [33, 49]], [[34, 50], [35, 51]],
               [[4, 20], [5, 21]], [[6, 22], [7, 23]],
               [[36, 52], [37, 53]], [[38, 54], [39, 55]],
               [[8, 24], [9, 25]], [[10, 26], [11, 27]],
               [[40, 56], [41, 57]], [[42, 58], [43, 59]],
               [[12, 28], [13, 29]], [[14, 30], [15, 31]],
               [[44, 60], [45, 61]], [[46, 62], [47, 63]]]]
