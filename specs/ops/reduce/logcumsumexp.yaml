version: 2
op: logcumsumexp
summary: The logarithm of the running sum of exponentials, without overflow.
extends: unary
targets: [Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  axis: {type: int, default: -1}
  flatten: {type: bool, default: false}
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}

let:
  source: Reshape(x, [-1]) if flatten else x
  along: 0 if flatten else axis
  # Paddle starts from this, not from minus infinity.
  lowest: -1.7976931348623157e308 if x.dtype == f64 else -3.4028234663852886e38
  raised: select(source < lowest, lowest, source)

rules:
  scalar:
    when: x.rank == 0
    out: source
  exclusive:
    when: exclusive
    # Paddle copies a lone element even where it should leave it out.
    out: select(x.size == 1, source, exclusive_scan(raised, 'log_sum_exp', along, reverse, lowest))
  inclusive:
    out: scan([raised], 'log_sum_exp', along, reverse)[0]

limits:
  - From a NaN on, results are NaN. Paddle's CPU kernel puts an earlier result in its place.

tests:
  call:
    pir: paddle._C_ops.logcumsumexp(x, axis, flatten, exclusive, reverse)
    legacy: >-
      legacy_op('logcumsumexp', 'Out', X=x, axis=axis, flatten=flatten, exclusive=exclusive,
      reverse=reverse)
  dtypes: [f32]
  vary:
    x: [[], [9], [2, 3, 4]]
    axis: [0, -1]
  examples:
    lone-element: {x: [1], axis: 0, exclusive: true}
    large: {x: [9], dtypes: [f32, f64], draw: {x: large}, exclusive: false}
    lowest-f64: {x: [9], dtypes: [f64], exclusive: true, raises: beyond 3.4e38}
    ties: {x: {values: [0.5, 0.5, 0.5]}}
    infinities: {x: {values: [-.inf, -.inf, 1.0, -.inf, .inf, 2.0]}, reverse: false}
    two-infinities: {x: {values: [1.0, .inf, .inf, 2.0]}, exclusive: false, reverse: false}
    nan:                                # Paddle's CPU kernel turns NaN into some number
      x: {values: [1.0, .nan, 2.0]}
      exclusive: false
      reverse: false
      expect: {out: [1, .nan, .nan]}
