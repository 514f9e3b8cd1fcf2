version: 2
op: split
summary: Cuts a tensor along an axis, into equal pieces or given sizes of which -1 takes the rest.
partwise: true
targets: [Split-1]

inputs:
  x: {dtypes: any}
  sections: {type: ints, default: []}
  axis: {type: int, default: 0}
attrs:
  num: {type: int, default: 0}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: split_with_num, operands: [x, axis]}
  - format: legacy
    x: X
    sections: [SectionsTensorList, sections]
    axis: [AxisTensor, axis]
    out: Out

rules:
  equal:
    when: not sections and known(axis)
    out: Split(x, axis, num_splits=num)
  equal_on_fed_axis:
    when: not sections
    out: pieces(x, [size_along(x, axis) // num] * num, axis)
  fixed_sizes:
    when: known(sections) and known(axis) and 0 not in sections
    out: pieces(x, sections, axis)
  general:
    let:
      rest: size_along(x, axis) - (sum(sections) + 1)    # the sum counts the -1
    out: pieces(x, [select(size == -1, rest, size) for size in sections], axis)

tests:
  call: paddle.split(x, sections, axis)
  dtypes: [f32, f64, i32, i64, bool, u8, f16]
  fed: {sections: [list], axis: []}
  vary:
    x: [[6, 2, 6], [6, 6]]
    sections: [[2, 4], [1, -1, 2], [-1, 5], [2, 0, 4], [6]]
    axis: [0, -1]
  examples:
    equal:
      call: paddle.split(x, num, axis)
      x: [6, 2, 12]
      vary: {num: [1, 3], axis: [0, -1]}
    fed-axis:
      x: [6, 6]
      vary: {sections: [2, [1, -1, 2]], axis: [{values: [0], dtype: i32}, {values: 1, dtype: i64}]}
      fed: {sections: []}
      dynamic: {axis: []}
    negative-fed-axis:                  # Paddle's kernel copies the wrong elements
      call: paddle.split(x, [1, 2], axis)[1]
      x: {values: [[1, 2, 3], [4, 5, 6]]}
      axis: {values: -1, dtype: i32}
      formats: [pir]
      expect: {out: [[2, 3], [5, 6]]}
    fixed-sizes: {sections: [1, -1, 2], axis: -1, fed: {sections: [], axis: []}}
    empty-piece:
      call: '[*paddle.split(x, [2, 0, 4], 0), *paddle.split(x, [2, 0, -1], 0)]'
      x: [6, 2]
