version: 2
op: expand_as
summary: Broadcasts a tensor to the shape of another.
partwise: true
targets: [Broadcast-3, Tile-1]

inputs:
  x: {dtypes: any}
  y: {dtypes: any, optional: true}
attrs:
  target_shape: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

flags:
  tiles: The first version repeats a dimension of any size that divides the other's.

names:
  - {format: pir}
  - {format: legacy, op: expand_as_v2, x: X, y: Y, out: Out}
  - {format: legacy, until: 2.5, x: X, y: target_tensor, out: Out, sets: [tiles]}

rules:
  tiled:
    when: tiles
    out: Tile(x, [wanted // size for size, wanted in zip(x.shape, y.shape)])
  general:
    out: Broadcast(x, target_shape if y is None else y.shape)

tests:
  call: paddle.expand_as(x, y)
  dtypes: [f32, f64, i32, i64]
  vary:
    x: [[3, 1], [1], [], [3, 4]]
    y: [[3, 4], [2, 3, 4]]
  examples:
    recorded-shape:
      call: legacy_op('expand_as_v2', 'Out', X=x, target_shape=[2, 3, 4])
      formats: [legacy]
    first-version:
      release: '1.8'
      op: expand_as
      x: {values: [[1, 2]], dtype: i32}
      y: {shape: [2, 4], dtype: i32}
      expect: {out: [[1, 2, 1, 2], [1, 2, 1, 2]]}
