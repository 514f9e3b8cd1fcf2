version: 2
op: affine_grid
summary: The points of a regular grid from -1 to 1, moved by a batch of affine matrices.
targets: [Broadcast-3, Concat-1, Reshape-1, MatMul-1]

inputs:
  input: {dtypes: [f16, f32, f64]}
  output_shape: {type: ints}
attrs:
  align_corners: {type: bool, default: true}
outputs:
  out: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: Theta, output_shape: [OutputShape, output_shape], out: Output}

let:
  sizes: output_shape[2:]
  ticks: >-
    [(count_up(size, f32) * 2 - (size - 1)) / (size - 1 if align_corners else size)
    for size in sizes]
  # A point is (x, y, 1) or (x, y, z, 1), with x along the last axis.
  columns: >-
    [Broadcast(laid_along(tick, i, len(sizes) + 1), [*sizes, 1]) for i, tick in
    enumerate(ticks)][::-1]
  points: Concat(*columns, Broadcast(const(1, f32), [*sizes, 1]), axis=-1)
  rows: cast(Reshape(points, [1, -1, len(sizes) + 1]), input.dtype)

rules:
  general:
    out: Reshape(MatMul(rows, input, transpose_b=True), [0, *sizes, len(sizes)], special_zero=True)

tests:
  call: F.affine_grid(input, output_shape, align_corners)
  dtypes: [f32, f64]
  dynamic: {input: [0]}
  fed: {output_shape: [tensor]}
  vary:
    input: [[2, 2, 3], [2, 3, 4]]
    output_shape: [[2, 1, 3, 5], [2, 3, 4, 2, 3]]
  where: len(output_shape) == input[1] + 2
  examples:
    one-row: {vary: {align_corners: [false, true]}, output_shape: [2, 1, 1, 4]}
