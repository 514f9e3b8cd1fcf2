version: 2
op: crop
summary: A window of a given shape at given offsets, where a size of -1 runs to the end.
targets: [Slice-8]

inputs:
  x: {dtypes: any}
  shape: {type: ints, default: []}
  offsets: {type: ints, default: []}
  like: {dtypes: any, optional: true}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, operands: [x, shape, offsets], like: []}
  - format: legacy
    op: crop_tensor
    x: X
    shape: [ShapeTensor, Shape, shape]
    offsets: [OffsetsTensor, Offsets, offsets]
    like: []
    out: Out
  - {format: legacy, x: X, offsets: [Offsets, offsets], like: Y, out: Out}

let:
  starts: offsets or [0] * x.rank
  sizes: shape if like is None else like.shape
  stops: '[select(size == -1, INT_MAX, start + size) for start, size in zip(starts, sizes)]'

rules:
  general:
    out: Slice(x, starts, stops, [1] * x.rank)

tests:
  call: paddle.crop(x, shape, offsets)
  dtypes: [f32, f64, i32, i64]
  fed: {shape: [tensor], offsets: [tensor]}
  vary:
    x: [[4, 6]]
    shape: [[2, 3], [-1, 2], [1, -1]]
    offsets: [[0, 0], [1, 2], [2, 0]]
  examples:
    mixed-lists:
      call: paddle.crop(x, [2, n], [n, 1])
      n: {values: [2], dtype: i32}
      dynamic: {n: []}
    first-version:
      call: legacy_op('crop', 'Out', X=x, Y=like, offsets=[1, 0])
      formats: [legacy]
      like: [2, 3]
      dynamic: {like: []}
    no-offsets:
      release: '1.8'
      op: crop_tensor
      attrs: {shape: [-1, 1]}
      x: {values: [[1, 2], [3, 4]], dtype: i32}
      expect: {out: [[1], [3]]}
