version: 2
op: roll
summary: Shifts elements cyclically along some axes, or through the flattened tensor.
partwise: true
targets: [Reshape-1, Roll-7]

inputs:
  x: {dtypes: any}
  shifts: {type: ints, default: []}
attrs:
  axis: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, shifts: [ShiftsTensor, shifts], axis: [axis, dims], out: Out}

rules:
  flattened:
    when: not axis
    let:
      rolled: Roll(Reshape(x, [-1]), shifts, [0])
    out: Reshape(rolled, x.shape)
  general:
    out: Roll(x, shifts, axis)

tests:
  call: paddle.roll(x, shifts, axis)
  dtypes: [f32, f64, i32, i64]
  fed: {shifts: [tensor]}
  vary:
    x: [[3, 4, 5], [4, 3]]
    shifts: [[1], [-7], [2, -1], [13, 0]]
    axis: [[0], [-1], [1, 0], [1, 1], null]
  where: len(shifts) == len(axis or [0])
  examples:
    empty: {x: [0, 3], shifts: [1], vary: {axis: [[0], [1], null]}, formats: [pir]}
