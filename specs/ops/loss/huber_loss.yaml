version: 2
op: huber_loss
summary: Half the squared error up to `delta`, and a straight line beyond.
extends: loss

attrs:
  delta: {type: float}
outputs:
  residual: {dtype: input.dtype}

names:
  - {format: pir}
  - {format: legacy, input: X, label: Y, out: Out, residual: Residual}

let:
  error: label - input

rules:
  general:
    out: select(abs(error) <= delta, 0.5 * error * error, delta * (abs(error) - 0.5 * delta))
    residual: error

tests:
  call: F.smooth_l1_loss(input, label, 'none', delta)
  vary:
    delta: [1.0, 2.5]
  examples:
    residual:
      call: |
        results = dict(Out=input.dtype, Residual=input.dtype)
        legacy_op('huber_loss', results, X=input, Y=label, delta=0.5)
      formats: [legacy]
