version: 2
op: rrelu
summary: A leaky ReLU whose slopes are random in training mode, and their mean at inference.
extends: real_function

attrs:
  lower: {type: float, default: 0.125}
  upper: {type: float, default: 0.3333333333333333}
  is_test: {type: bool, default: false}

rules:
  mean_slope:
    when: is_test
    out: select(x < 0, x * ((lower + upper) / 2), x)
  training:
    let:
      slopes: cast(random_fractions(x.shape, 0) * (upper - lower) + lower, x.dtype)
    out: select(x < 0, x * slopes, x)

tests:
  call: F.rrelu(x, lower, upper, training=False)
  formats: [pir]                        # Paddle 2 cannot run its own export of this operator
  vary: {lower: [0.125, 0.3], upper: [0.35, 0.9]}
  examples:
    training:                           # Paddle's exporter sets `is_test`, so this imitates a file
      release: 3.3
      op: pir rrelu
      x: {values: [-100.0, -200.0, -400.0, 0.5, 3.0]}
      lower: 0.24998                    # just the slopes between these are within the tolerance
      upper: 0.25002
      expect: {out: [-25.0, -50.0, -100.0, 0.5, 3.0]}
    legacy:
      release: 2.6
      op: legacy rrelu
      x: {values: [-2.0, 3.0]}
      lower: 0.25
      upper: 0.75
      is_test: true
      expect: {out: [-1.0, 3.0]}
