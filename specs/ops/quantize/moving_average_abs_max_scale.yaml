version: 2
op: moving_average_abs_max_scale
summary: Passes a tensor on, after noting its range in training.

inputs:
  x: {dtypes: [f32, f16]}
  in_accum: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
  in_state: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
attrs:
  moving_rate: {type: float, default: 0.9, ignore: Concerns only training.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: moving_average_abs_max_scale_}
  - {format: legacy, x: X, in_accum: InAccum, in_state: InState, out: Out}

rules:
  general:
    out: x

tests:
  call: legacy_op('moving_average_abs_max_scale', 'Out OutScale', X=x, is_test=True)[0]
  formats: [legacy]
  dtypes: [f32]
  vary: {x: [[2, 3]]}
  examples:
    pir: {release: '3.0', x: {values: [1, -2]}, expect: {out: [1, -2]}}
    in-place:
      release: '3.0'
      op: moving_average_abs_max_scale_
      x: {values: [1, -2]}
      expect: {out: [1, -2]}
