version: 2
op: masked_select
summary: The elements at which a mask is true, as a vector.
targets: [Broadcast-3, Gather-8, Reshape-1]
partwise: true

inputs:
  x: {dtypes: any}
  mask: {dtypes: [bool]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, mask: Mask, out: Y}

rules:
  general:
    let:
      elements: Reshape(Broadcast(x, mask.shape, mode='bidirectional'), [-1])
      chosen: Reshape(Broadcast(mask, x.shape, mode='bidirectional'), [-1])
    out: Gather(elements, true_positions(chosen), 0)

tests:
  call: paddle.masked_select(x, mask)
  dtypes: {pir: [f32, f64, i32, i64, f16], legacy: [f32, f64, i32, i64]}
  vary: {x: [[3, 4], [3, 1]], mask: [[3, 4], [4], [2, 1, 4]]}
  examples:
    nothing: {mask: {values: [false, false, false, false], dtype: bool}}
    zero-d: {x: [], mask: {values: true, dtype: bool}}
    empty: {x: [0, 4], mask: [0, 4], formats: [pir]}
