version: 2
op: polygon_box_transform
summary: Turns EAST's offsets, x and y in alternate channels, into positions four pixels a cell.
targets: [Gather-8, Transpose-1]

inputs:
  input: {dtypes: [f32, f64]}
outputs:
  output: {dtype: input.dtype}

names:
  - {format: legacy, input: Input, output: Output}

rules:
  general:
    let:
      cells: Transpose(cell_centres(input, [4, 4], [0, 0], input.dtype), [2, 3, 0, 1])
    output: Gather(cells, count_up(input.shape[1], i32) % 2, 1) - input

tests:
  call: legacy_op('polygon_box_transform', 'Output', Input=input)
  formats: [legacy]
  dynamic: {input: [0, 2, 3]}
  vary:
    input: [[2, 8, 3, 5], [1, 2, 4, 1]]
