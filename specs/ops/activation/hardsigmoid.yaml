version: 2
op: hardsigmoid
summary: A straight line, limited to the range from 0 to 1.
extends: real_function
targets: [Clamp-1, HSigmoid-5]

attrs:
  slope: {type: float, default: 0.2}
  offset: {type: float, default: 0.5}

names:
  - {format: legacy, op: hard_sigmoid}

rules:
  sixth:                                # the API's default slope is 0.1666667
    when: abs(slope - 1 / 6) < 1e-7 and offset == 0.5
    out: HSigmoid(x)
  general:
    out: Clamp(x * slope + offset, min=0.0, max=1.0)

tests:
  call: F.hardsigmoid(x, slope, offset)
  draw: {x: [-5, 5]}
  vary: {slope: [0.1666667, 0.2, -0.7], offset: [0.5, 0.3]}
  examples:
    default: {x: [24]}
    other-offset: {x: [24], offset: 0.3}
    other-slope: {x: [24], slope: 0.167}
    special: {x: {shape: [19], draw: special}, vary: {slope: [0.1666667, 0.2]}}
