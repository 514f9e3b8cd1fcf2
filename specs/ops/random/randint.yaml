version: 2
op: randint
summary: Draws whole numbers evenly from `low` up to `high`.

inputs:
  shape: {type: ints, default: []}
attrs:
  low: {type: int}
  high: {type: int}
  dtype: {type: dtype, default: i64, only: [i32, i64]}
  seed: {type: int, default: 0}         # only legacy files carry it
outputs:
  out: {dtype: dtype}

names:
  - {format: pir}
  - {format: legacy, shape: [ShapeTensor, ShapeTensorList, shape], out: Out}

rules:
  general:
    out: cast(random_whole(shape, low, high, seed), dtype)

tests:
  call: paddle.randint(low, high, shape, dtype)
  random: true
  vary: {shape: [[40, 50]], low: [0, -3], high: [2, 7]}
  examples:
    wide: {low: 0, high: 2147483647}
    wide-and-even: {low: 0, high: 1700000000, shape: [100, 200]}
    large: {low: 1000000001, high: 1000000002, shape: [3], random: false}
    too-wide: {low: -5, high: 2147483647, refused: does not fit in the 32 bits}
