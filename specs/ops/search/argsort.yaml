version: 2
op: argsort
summary: A tensor sorted along an axis, and where each element came from.
targets: [GatherElements-6]
limits:
  - A stable sort of more than 46,340 elements takes quadratic time.

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16, bf16, i16, u8]}
attrs:
  axis: {type: int, default: -1}
  descending: {type: bool, default: false}
  stable: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}
  indices: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out, indices: Indices}

rules:
  scalar:
    when: x.rank == 0
    out: x
    indices: const(0, i64)
  general:
    let:
      positions: sorting_positions(x, axis, descending, stable)
    out: GatherElements(x, positions, axis=axis)
    indices: positions

tests:
  call:
    pir: paddle._C_ops.argsort(x, axis, descending, stable)
    legacy: paddle.sort(x, axis, descending), paddle.argsort(x, axis, descending)
  dtypes: {pir: [f32, f64, i32, i64, f16, i16, u8], legacy: [f32, f64, i32, i64]}
  draw: {x: repeating}                  # Paddle's sort is always stable up to 16 elements
  vary: {x: [[9], [3, 4, 5]], axis: [0, -1]}
  examples:
    stable-and-very-long:
      call: paddle.argsort(x, stable=True)
      x: {shape: [70000], draw: halves}
      dtypes: [f32]
      formats: [pir]
    zero-d: {x: []}
    special: {x: [3, 12], axis: 1, draw: {x: special}}
    long: {x: [100, 2], draw: {x: large}, dtypes: [i64]}
    long-ties: {x: [2, 100], axis: 1, descending: true, stable: true, formats: [pir]}
    long-ties-in-any-order:
      call: paddle.take_along_axis(x, paddle.argsort(x), 1), paddle.sort(paddle.argsort(x))
      x: [2, 100]
    very-long: {call: paddle.sort(x), x: [50000]}
    half: {dtypes: [f16], descending: true, formats: [pir]}
    empty: {x: [0, 3], formats: [pir]}
