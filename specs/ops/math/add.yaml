op: add
summary: Adds element by element.
extends: binary
partwise: true
targets: [Add-1]

names:
  - {format: legacy, op: elementwise_add}

rules:
  general:
    out: Add(left, right)

tests:
  call: paddle.add(x, y)
  examples:
    legacy-axis:
      call: legacy_op('elementwise_add', 'Out', X=x, Y=y, axis=1)
      formats: [legacy]
      vary: {x: [[2, 3, 4, 5], [3]], y: [[2, 3, 4, 5], [3, 4]]}
      where: len(x) != len(y) and 4 in (len(x), len(y))
