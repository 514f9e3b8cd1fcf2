# A user's spec as format version 1 has it, with every key. Never edit this file: it must open in
# every later release.
version: 1
op: tilt
summary: Scales and shifts.
extends: unary
formats: [pir, legacy]
partwise: false
suppresses: [x]
targets: [Negative-1]
inputs:
  factor: {type: float, default: 2, known: true, summary: The scale.}
  spare: {optional: true, ignore: Unused.}
attrs:
  mode: {type: str, default: up, only: [up, down]}
flags:
  inverted: Early releases negated the result.
names:
  - {format: pir, operands: [x], results: [out]}
  - {format: pir, op: tilt_, operands: [x], overwrites: x, unregistered: A custom operator.}
  - {format: legacy, since: '2.5', factor: [FactorTensor, factor]}
  - {format: legacy, until: '2.5', sets: [inverted], defaults: {factor: 1.0}}
let:
  low, high: '[scaled(x, factor), lifted(x)]'
rules:
  scalar:
    when: x.rank == 0
    refuse: it needs an axis
  general:
    let:
      total: low + high
    out: Negative(total) if inverted else total
macros:
  lifted:
    summary: Adds one.
    params: [value]
    rules:
      general: {result: value + 1}
limits: [None are known.]
tests:
  call: {pir: x * factor + x + 1, legacy: x * factor + x + 1}
  vary: {x: [[2, 3]], factor: [2.0]}
  where: len(x) > 0
  draw: {x: positive}
  dtypes: [f32]
  dynamic: {x: [0]}
  weights: []
  fed: {factor: []}
  formats: [pir]
  options: []
  random: false
  examples:
    early: {release: '2.4', op: tilt, attrs: {mode: up}, x: {values: [1]}, expect: {out: [-3]}}
    scalar: {x: [], refused: needs an axis}
